import { once } from "@/lib/trip/basics/once";
import type { DocumentLine } from "./lines";
import { phraseFinder, plainOf, wordsIn } from "./phrases";
import type { Sheet } from "./sheet";
import { FAINT_WORDS, KIND_WORDS, type BookingSort, STATUS_WORDS, TELLING_WORDS } from "./vocabulary/signs";

/** "undone" means possibly cancelled: the text has a word for cancelling, but no phrase that confirms it. */
export type Status = Exclude<keyof typeof STATUS_WORDS, "supposed" | "calledOff"> | "undone";
export type SignWeights = Record<BookingSort, number>;

export const VEHICLES = ["Flight", "Train", "Bus", "Ferry"] as const;
export type Vehicle = (typeof VEHICLES)[number];

const findKinds = once(() => phraseFinder(KIND_WORDS));
const findStatuses = once(() => phraseFinder(STATUS_WORDS));

const listOf = (words: string) =>
  once(() => new Set(words.split(",").map((each) => wordsIn(plainOf(each)).join(" "))));
const [faint, telling] = [listOf(FAINT_WORDS), listOf(TELLING_WORDS)];

/** "Coach C" is part of a train, and "Economy / Coach" a class. */
const CARRIAGE = /^coach:? {0,3}(?:[a-z]|\d\d?)\b/;
const CLASS = /^coach(?: \(| seat| class|\t|$)/;
/** Lines about what is included, extra or conditional, whose words say little about what was booked. */
const IN_PASSING = /\?|\b(?:includ|inclu[sií]|inklus|inbegr|separately|if\b|wenn\b|falls\b)/;
const CANCELS =
  /\b(?:cancell?ed|storniert|annulee?s?|cancelad[ao]s?|anulad[ao]s?|annullat[ao]|cancellat[ao]|geannuleerd|refunded)\b/;
const HAS_CANCELLED = /\b(?:we|ve|has|have|is|are|was|were)(?: [a-z]+){0,2} cancell?ed/;
const TERMS = /free|polic|terms|kosten|gratu|gratis|condi|until|bis\b|insur|non|fee|within|less than/;
const MODAL = /\b(?:be|can|cannot|may|kann|konnen|werden|etre|ser|sera|essere|worden|not|nicht)\b/;

const kindsIn = (plain: string) =>
  findKinds()(plain).flatMap((phrase) => {
    const rest = phrase.words === "coach" ? plain.slice(phrase.from, phrase.from + 12) : "";
    return CARRIAGE.test(rest) ? { ...phrase, meaning: "Train" as const } : CLASS.test(rest) ? [] : phrase;
  });

/** The sorts of booking that a text speaks of, in its order. */
export const sortsIn = (text: string): BookingSort[] => kindsIn(plainOf(text)).map(({ meaning }) => meaning);

/** How much some lines speak of each sort. The opening counts double, and a repeated word less each time. */
export function weighSorts({ lines, clutter, remarks }: Sheet): SignWeights {
  const weights = { Flight: 0, Train: 0, Bus: 0, Ferry: 0, stay: 0, car: 0, parking: 0, meal: 0, visit: 0 };
  const seen = new Map<string, number>();
  for (const [index, { plain, isProse }] of lines.entries()) {
    if (clutter.has(index)) continue;
    const place =
      (IN_PASSING.test(plain) && index > 0) || remarks.has(index)
        ? 0.3
        : index < 3
          ? 2
          : isProse && index > 5
            ? 0.5
            : 1;
    for (const { meaning, words } of kindsIn(plain)) {
      const times = (seen.get(words) ?? 0) + 1;
      seen.set(words, times);
      weights[meaning] += (place * (faint().has(words) ? 0.5 : telling().has(words) ? 2.5 : 1)) / times;
    }
  }
  return weights;
}

/** The phrases of a line up to any "if". "Se" and "si" are that only where they begin a clause. */
function assertedIn(plain: string) {
  const phrases = findStatuses()(plain);
  const supposed = phrases.find(
    ({ meaning, words, from }) =>
      meaning === "supposed" && (!/^(?:se|si|als)$/.test(words) || !/\p{L} $/u.test(plain.slice(0, from))),
  );
  const end = supposed?.from ?? plain.length;
  return { phrases: phrases.filter(({ from }) => from < end), isSupposed: !!supposed };
}

export function statusesOf(lines: Pick<DocumentLine, "plain" | "text">[]): Set<Status> {
  const found = new Set<Status>();
  for (const [index, { plain, text }] of lines.entries()) {
    const { phrases, isSupposed } = assertedIn(plain);
    const isTerms = TERMS.test(plain);
    for (const { meaning } of phrases) {
      if (meaning !== "calledOff" && meaning !== "supposed") found.add(meaning);
      const isStamp = /^\W*(?:\p{L}+\W+){0,2}\p{L}+(?:ed|ert|ée?|ad[ao]|at[ao]|eerd)\W*$/iu.test(text);
      if (meaning === "calledOff" && !isTerms && (index === 0 || isStamp)) found.add("cancelled");
      else if (meaning === "calledOff" && !isTerms && index < 8 && /^[^\d:.]{5,40}$/.test(plain))
        found.add("undone");
    }
    if (index < 2 && /\b(?:refund|erstattung|rembours|reembols|rimbors)/.test(plain) && !isTerms)
      found.add("undone");
    if (CANCELS.test(plain) && !isSupposed && !isTerms && !MODAL.test(plain))
      found.add(HAS_CANCELLED.test(plain) ? "cancelled" : "undone");
  }
  return found;
}

const ENGLISH = /\b(?:the|your|and|you|for|with|booking|date|total|from|to)\b/g;
const FOREIGN =
  /\b(?:und|ihre?|der|votre|vous|pour|les?|para|su|tu|del?|il|di|sua|het|uw|een|och|og|fecha|datum|data|reserva|prenotazione)\b/g;

/** Whether a text would write the month before the day: see `DateEvidence`. */
export function americanOf(plain: string): number {
  if ((plain.match(FOREIGN)?.length ?? 0) > (plain.match(ENGLISH)?.length ?? 0)) return -3;
  const signs: [RegExp, number][] = [
    [/\d ?[ap]m\b/, 0.5],
    [/(?<![a-z])\$|\busd\b/, 1],
    [/, [a-z]{2} \d{5}\b|\(\d{3}\) \d{3}-\d{4}/, 1.5],
    [/£|\bgbp\b|\+44|\b(?:aud|nzd|inr|zar|sgd)\b/, -2.5],
    [/€|\beur\b/, -1],
    [/\b(?:1[3-9]|2[0-3]):\d\d/, -0.5],
  ];
  return signs.reduce((sum, [sign, weight]) => sum + (sign.test(plain) ? weight : 0), 0);
}

const COUNTS = "one two three four five six seven eight nine ten".split(" ");
const SPELLED_NIGHTS = new RegExp(
  String.raw`(?<!first |last )\b(${COUNTS.join("|")})[ -]nights?\b(?!['’]| (?:charge|fee|deposit|penalty))`,
);

export const nightsIn = (plain: string): number | undefined =>
  Number(
    /(?<![\d.,])(\d\d?)[ -]?(?:nights?|nachte?n?|ubernachtung|nuit|noche|nott[ei]|noite|diaria|n[ae]tter|noc|泊)/.exec(
      plain,
    )?.[1] ??
      /\b(?:nights|nachte|nuits|noches|notti|noites|nachten)(?: ?:|\t| {2}| (?=\d\d?\n))[ \t]*(\d\d?)\b/.exec(
        plain,
      )?.[1],
  ) ||
  COUNTS.indexOf(SPELLED_NIGHTS.exec(plain)?.[1] ?? "") + 1 ||
  undefined;
