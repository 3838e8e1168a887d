import { isWithinKm } from "@/lib/trip/basics/geo";
import { ask, type Choice } from "@/lib/trip/dialogue/question";
import { meaningOf, type Token } from "../../grammar/meaning";
import { cue, phrase } from "../../grammar/rule";
import type { Sentence } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { isAName } from "../anchors/joiners";
import { daysNamed, setAside } from "./words";

const SAME_PLACE_KM = 30;
const ARRIVE =
  "(arrive*|get* (there|in|here|to <place>)|come*|join* us?|make it there?|be there|land*|fly* (in|out))";
const arrivesLater = cue(
  `(cant|cannot|wont|will not|isnt|arent|doesnt|dont|not) ${ARRIVE} (until|before) <date>|only ${ARRIVE} (on|from)? <date>|(arrive*|get* (there|in)) (later|late)? ,? on? <date>`,
);

const namesAHome = phrase("from <place>");

const isSomebodyElse = (subject: Token[]) =>
  !subject.some(({ symbol, words = [symbol] }) =>
    words.some((word) => /^(i|im|we|were|us|all|everyone)$/.test(word)),
  ) &&
  subject.some(
    ({ symbol, text }) =>
      /^(<people>|<name>|he|she|they|hes|shes|theyre)$/.test(symbol) ||
      (symbol === text.toLowerCase() && isAName(text)),
  );

function readSentence(reading: Reading, sentence: Sentence): void {
  const verb = reading.tokens.findIndex(
    (token, at) => token.sentence === sentence && arrivesLater(reading, at),
  );
  const subject = reading.tokens.slice(0, Math.max(0, verb)).filter((token) => token.sentence === sentence);
  const [date, other] = verb < 0 ? [] : daysNamed(reading, [sentence]);
  if (!date || other || date <= (reading.brief.departDate ?? "") || !isSomebodyElse(subject)) return;
  const { joiners = [], adults = 1 } = reading.brief;
  const places = reading
    .wordsOf(sentence)
    .tokens.flatMap((token) => meaningOf(token, "place")?.candidates ?? []);
  const named = joiners.filter(({ from }) =>
    places.some(({ place }) => isWithinKm(place, from, SAME_PLACE_KM)),
  );
  // Somebody new, or from a new place, is added as one who joins.
  if (
    named.length === 0 &&
    (adults < 2 ||
      reading.having("join", "from").length > 0 ||
      namesAHome(reading.wordsOf(sentence)) ||
      sentence.means("joiners"))
  )
    return;
  const later = (who: (typeof joiners)[number]) => ({
    joiners: joiners.map((each) => (each === who ? { ...each, arrives: date } : each)),
  });
  const [only, ...others] = named.length > 0 ? named : joiners;
  if (!only)
    reading.assume(
      "I kept the party and the dates as they are. For a journey of their own, say where they set out from, as in “my sister joins from Leeds on Saturday”.",
    );
  else if (others.length > 0) {
    const options = [only, ...others].map((who): Choice => ({
      label: `From ${who.from.name}`,
      operations: [{ op: "update_brief", changes: later(who) }],
    }));
    reading.doubt(ask("joiner", "Who arrives later?", options));
  } else {
    reading.set(later(only));
    if ((only.adults ?? 1) > 1)
      reading.assume(`Those from ${only.from.name} travel together, so they all arrive then.`);
  }
  setAside(reading, [sentence]);
}

/** One of the party who arrives on a later day is still coming, and the others keep their dates. */
export function readLaterArrival(reading: Reading): void {
  for (const sentence of reading.sentences.filter(({ isQuestion }) => !isQuestion))
    readSentence(reading, sentence);
}
