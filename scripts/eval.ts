// `npm run eval -- FOLDER`: the figures in the docs, for the built-in planner or the configured model.
import { existsSync } from "node:fs";
import path from "node:path";
import { plannerName, settings } from "@/lib/settings";
import { evaluateBatchSpeed } from "./eval/batch-speed";
import { evaluateConversations } from "./eval/conversations";
import { evaluateCountries } from "./eval/countries";
import { evaluateDays } from "./eval/days";
import { evaluateGuide } from "./eval/guide";
import { evaluateImports } from "./eval/imports";
import { evaluateLegs } from "./eval/legs";
import { evaluatePlanningSpeed } from "./eval/planning-speed";
import { readWithModel } from "./eval/read-with-model";
import { evaluateReadingSpeed } from "./eval/reading-speed";
import { evaluateRequests, readBuiltIn } from "./eval/requests";
import { evaluateStreams } from "./eval/streams";

const [folder] = process.argv.slice(2);
if (folder && !existsSync(path.join(folder, "data"))) {
  console.error(`${folder} does not hold the reference sets, data/ and streams/.`);
  process.exit(1);
}
const usesModel = plannerName(settings()) === "model";

const against = (evaluate: (folder: string) => string[] | Promise<string[]>) => () =>
  folder ? evaluate(folder) : ["Needs the reference sets: npm run eval -- FOLDER"];

const reader = usesModel ? settings().OPENAI_MODEL : "the built-in planner";

const parts = {
  [`Conversations with ${reader}`]: () => evaluateConversations(folder),
  [`Requests, read by ${reader}`]: against((sets) =>
    evaluateRequests(sets, usesModel ? readWithModel : readBuiltIn),
  ),
  "Reading speed": evaluateReadingSpeed,
  "The guide": against(evaluateGuide),
  Countries: against(evaluateCountries),
  Legs: against(evaluateLegs),
  Days: evaluateDays,
  "Planning speed": evaluatePlanningSpeed,
  "Batches of operations": evaluateBatchSpeed,
  Imports: against(evaluateImports),
  Streams: against(evaluateStreams),
};
for (const [heading, evaluate] of Object.entries(parts)) {
  console.log(`\n## ${heading}\n\n${(await evaluate()).join("\n")}`);
}
