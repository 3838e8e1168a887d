import { findArea } from "@/lib/atlas/areas";
import { describePlace } from "@/lib/atlas/resolve-place";
import type { State } from "@/lib/trip/state";
import { pick, pickInFirstClause } from "./choices";
import { tokenise } from "./grammar/tokens";

/** A short reply in full: "the second one" as the place that it picks, "4" as "4 nights". */
export function expandReply(reply: string, { question, suggestions, brief }: State): string {
  if (
    suggestions?.length &&
    !brief?.stops.length &&
    !/^\W*(tell|what(?! about)|how(?! about)|which|is)\b/i.test(reply)
  ) {
    const picked = pickInFirstClause(
      reply,
      suggestions.map(({ place }) => describePlace(place)),
    );
    if (picked && findArea(reply).length === 0) return `to ${picked.words}${picked.rest}`;
  }
  const about = question?.about.split(" ") ?? [];
  // A question about one stop's nights ends its last choice with that stop.
  const stop = about.includes("nights") && / night in (.+)$/.exec(question?.choices?.at(-1) ?? "")?.[1];
  const nights =
    stop &&
    /^(?:make it |say |maybe )?(\d+)(?: nights?| days?)?(?: please)?(?: \.)?$/.exec(
      tokenise(reply)
        .map(({ symbol }) => symbol)
        .join(" "),
    );
  if (nights && !(/^\s*\d\W*$/.test(reply) && pick(reply, question?.choices ?? [])))
    return `${nights[1]} nights in ${stop}`;
  if (/^\s*\w+\W*$/.test(reply) && /^\d+$/.test(tokenise(reply)[0]?.symbol ?? "")) {
    if (about.includes("return")) return `${tokenise(reply)[0]?.symbol} nights`;
    if (about.includes("party")) return `${tokenise(reply)[0]?.symbol} adults`;
    if (about.includes("budget")) return `budget ${reply}`;
  }
  const [count, ...ages] =
    reply.length < 60 ? tokenise(reply).filter(({ symbol }) => !/^([,.]|and|aged|ages)$/.test(symbol)) : [];
  if (about.includes("children") && ages.length > 1 && count?.symbol === `${ages.length}`)
    return `${ages.length} kids aged ${ages.map(({ symbol }) => symbol).join(", ")}`;
  if (
    (about.includes("children") || brief?.childrenOfUnknownAge) &&
    /^(and|[\d\s,&.])+$/.test(reply.slice(0, 60)) &&
    /\d/.test(reply)
  )
    return `aged ${reply}`;
  return reply;
}
