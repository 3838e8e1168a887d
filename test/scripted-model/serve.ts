import { startScriptedModel } from "./server";

// For trying the model planner by hand: `npx tsx test/scripted-model/serve.ts 4000`.
const model = await startScriptedModel({
  port: Number(process.argv[2] ?? 0),
  pace: { firstTokenMs: 300, tokensPerSecond: 60 },
});
console.log(`OPENAI_BASE_URL=${model.env.OPENAI_BASE_URL}`);
