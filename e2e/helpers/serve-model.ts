// A process of its own, because Playwright's loader cannot import the app's modules.
import type { Script } from "@/test/scripted-model/script";
import { ROLES, sensibleModel, task } from "@/test/scripted-model/sensible-model";
import { startScriptedModel } from "@/test/scripted-model/server";
import { CUES, HALF_SAID } from "./cues";
import { PORTS } from "./servers";

const heard = new Set<string>();
const isFirstTime = (words = "") => !heard.has(words) && heard.add(words);

const coordinator: Script = (request) => {
  const { said, results } = request;
  if (said.includes(CUES.badKey)) return { refusal: { status: 401, message: "Incorrect API key provided." } };
  if (said.includes(CUES.talks)) return { text: "What a lovely idea." };
  if (said.includes(CUES.cutOffOnce)) {
    return isFirstTime(said)
      ? { text: HALF_SAID, ending: "none" }
      : { reasoning: "Try once more.", text: "This time it is whole." };
  }
  if (results.length > 0) return undefined;
  if (said.includes(CUES.asks)) {
    return {
      calls: [
        task("research", `${CUES.asks} Museums or markets?`),
        task("booking", `${CUES.asks} Aisle or window?`),
      ],
    };
  }
  if (said.includes(CUES.stallsOnce) || said.includes(CUES.failsOnce)) {
    const brief = sensibleModel(request).calls?.slice(0, 1) ?? [];
    return { calls: [...brief, ...ROLES.map((role) => task(role, `Do the ${role}: ${said}`))] };
  }
  return undefined;
};

const specialist: Script = ({ said, results }) => {
  if (said.includes(CUES.stallsOnce) && isFirstTime(/Do the .*/.exec(said)?.[0]))
    return { text: HALF_SAID, ending: "stalled" };
  if (said.includes(CUES.failsOnce) && isFirstTime(/Do the .*/.exec(said)?.[0]))
    return { refusal: { status: 400 } };
  if (!said.includes(CUES.asks)) return undefined;
  const [question, ...options] = /(\w+) or (\w+)\?/.exec(said) ?? [];
  const answer = results.find((result) => !result.startsWith("{"));
  return answer
    ? { text: `You chose ${answer}.` }
    : { calls: [{ name: "ask_traveller", args: { question, options } }] };
};

const scripts = { coordinator, specialist, title: undefined };
await startScriptedModel({
  port: PORTS.scriptedModel,
  script: (request) => scripts[request.from]?.(request),
});
process.send?.("listening");
process.on("disconnect", () => process.exit());
