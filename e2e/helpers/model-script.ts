import type { Script } from "@/test/scripted-model/script";

/** Words that, added to a request, make the scripted model depart from its sensible replies. */
export const CUES = { badKey: "[bad key]", cutOffOnce: "[cut off]", asks: "[asks]" };

const task = (role: string, task_description: string) => ({ name: "task", args: { role, task_description } });

const wasCutOff = new Set<string>();

export const modelScript: Script = ({ from, said, results }) => {
  if (said.includes(CUES.badKey)) return { refusal: { status: 401, message: "Incorrect API key provided." } };

  if (from === "coordinator" && said.includes(CUES.cutOffOnce)) {
    if (wasCutOff.delete(said)) return { reasoning: "Try once more.", text: "This time it is whole." };
    wasCutOff.add(said);
    return { text: "The first half of a", ending: "none" };
  }

  if (from === "coordinator" && said.includes(CUES.asks) && results.length === 0) {
    return {
      calls: [
        task("research", `${CUES.asks} Museums or markets?`),
        task("booking", `${CUES.asks} Aisle or window?`),
      ],
    };
  }
  const [question, ...options] = /(\w+) or (\w+)\?/.exec(said) ?? [];
  if (from === "specialist" && said.includes(CUES.asks)) {
    const answer = results.find((result) => !result.startsWith("{"));
    return answer
      ? { text: `You chose ${answer}.` }
      : { calls: [{ name: "ask_traveller", args: { question, options } }] };
  }
  return undefined;
};
