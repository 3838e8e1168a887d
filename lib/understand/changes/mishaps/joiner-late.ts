import { isWithinKm } from "@/lib/trip/basics/geo";
import { epochMs } from "@/lib/trip/basics/time";
import { ask, type Choice } from "@/lib/trip/dialogue/question";
import { isLeg, minutesOf } from "@/lib/trip/items";
import { LIMITS } from "@/lib/trip/limits";
import type { Operation } from "@/lib/trip/operations";
import type { Item } from "@/lib/trip/trip";
import { meaningOf } from "../../grammar/meaning";
import type { Sentence } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { lateBy, minutesSaid } from "./late";
import { setAside, textOf } from "./words";

const SAME_PLACE_KM = 30;
const TELLS_A_TIME = /\b(land(s|ing)?|arriv\w+|gets? in|getting in|delayed|late)\b/;
const SOMEBODYS_JOURNEY =
  /\b((?!today|tomorrow|\w+day)\p{L}+(['’]s|s['’])|his|her|their) (flight|plane|train)\b/iu;

/** The main leg of the way there, for those who join from one place. */
function wayThere({ trip }: Reading, home: string): Item | undefined {
  const leave = epochMs(trip?.sojourns?.[0]?.leave ?? "");
  const legs =
    trip?.items.filter((item) => isLeg(item) && item.joiner === home && epochMs(item.end) < leave) ?? [];
  return (
    legs.find(({ kind }) => kind === "flight") ?? legs.toSorted((a, b) => minutesOf(b) - minutesOf(a))[0]
  );
}

function readSentence(reading: Reading, sentence: Sentence): void {
  const { joiners = [] } = reading.before;
  const { tokens } = reading.wordsOf(sentence);
  const text = textOf(reading, [sentence]);
  const said = minutesSaid(text);
  if (
    !TELLS_A_TIME.test(text) ||
    !(said ?? (sentence.means("delay") || tokens.some(({ symbol }) => symbol === "<clock>")))
  )
    return;
  const places = tokens.flatMap((token) => meaningOf(token, "place")?.candidates ?? []);
  const named = joiners.filter(({ from }) =>
    places.some(({ place }) => isWithinKm(place, from, SAME_PLACE_KM)),
  );
  if (named.length === 0 && !SOMEBODYS_JOURNEY.test(reading.textOf(tokens))) return;

  const options = (named.length > 0 ? named : joiners).flatMap(
    ({ from }): (Choice & { operations: Operation[] })[] => {
      const leg = wayThere(reading, from.name);
      const minutes = leg && (said ?? lateBy(reading, [sentence], leg));
      if (!leg || !minutes || minutes > LIMITS.delayMinutes) return [];
      return [{ label: `From ${from.name}`, operations: [{ op: "delay", itemId: leg.id, minutes }] }];
    },
  );
  const isClear = (named.length || joiners.length) === 1;
  if (options.length === 0)
    reading.assume(
      "I could not tell how much later that journey is, so I left it. Say, for example, “their flight is 2 hours late”.",
    );
  else if (isClear) for (const operation of options[0]?.operations ?? []) reading.change(operation);
  else reading.doubt(ask("joiner", "Which journey is that?", options));
  setAside(reading, [sentence]);
}

/** A new time for those who join from elsewhere is no news of the writer's own journey or home. */
export function readJoinerLate(reading: Reading): void {
  if (!reading.before.joiners?.length) return;
  for (const sentence of reading.sentences.filter(({ isQuestion }) => !isQuestion))
    readSentence(reading, sentence);
}
