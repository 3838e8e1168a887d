// `npm run check:model`: takes the configured endpoint through the doctor, a plan and follow-ups.
// The model may do as badly as it likes. The check fails only where Tripwright does not cope with that.
import { Failure } from "@/lib/agent/failure";
import { plannerName, settings } from "@/lib/settings";
import { converse } from "./check-model/converse";
import { checkModel } from "./doctor/check-model";
import { messageOf } from "./doctor/message-of";

/** These are the model's own shortcomings. Any other failure is the endpoint's refusal of what we sent, or its absence. */
const WEAK = ["model_no_tools", "model_length", "model_empty", "model_stream", "model_stuck"];

if (plannerName(settings()) !== "model") {
  console.error("Set OPENAI_API_KEY or OPENAI_BASE_URL to the endpoint to check.");
  process.exit(1);
}

try {
  console.log(`ok    The doctor: ${await checkModel()}`);
} catch (error) {
  const isWeak = error instanceof Failure && WEAK.includes(error.code);
  console.log(`${isWeak ? "weak" : "FAIL"}  The doctor: ${messageOf(error)}`);
  if (!isWeak) process.exit(1);
}

const verdicts = [];
for await (const { verdict, message, account } of converse(process.env)) {
  verdicts.push(verdict);
  console.log(`${verdict.padEnd(4)}  ${message}\n      ${account}`);
}
const done = verdicts.filter((verdict) => verdict === "ok").length;
console.log(`\n${settings().OPENAI_MODEL} did what was asked in ${done} of ${verdicts.length} messages.`);
process.exit(verdicts.includes("FAIL") ? 1 : 0);
