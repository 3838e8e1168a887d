import { once } from "@/lib/atlas/once";
import type { Line } from "./lines";
import { phraseFinder, plainOf } from "./phrases";
import { KIND_WORDS, type Sort, STATUS_WORDS } from "./vocabulary/signs";

export type Status = Exclude<keyof typeof STATUS_WORDS, "supposed" | "calledOff">;
export type Weights = Record<Sort, number>;

export const VEHICLES = ["Flight", "Train", "Bus", "Ferry"] as const;
export type Vehicle = (typeof VEHICLES)[number];

const findKinds = once(() => phraseFinder(KIND_WORDS));
const findStatuses = once(() => phraseFinder(STATUS_WORDS));

/** The sorts of booking that a text speaks of, in its order. */
export const sortsIn = (text: string): Sort[] => findKinds()(plainOf(text)).map(({ meaning }) => meaning);

/** How much some lines speak of each sort. The opening counts double, and a repeated word less each time. */
export function weighSorts(lines: Line[]): Weights {
  const weights = { Flight: 0, Train: 0, Bus: 0, Ferry: 0, stay: 0, car: 0, parking: 0, meal: 0, visit: 0 };
  const seen = new Map<string, number>();
  for (const [index, { plain, isProse }] of lines.entries()) {
    for (const { meaning, words } of findKinds()(plain)) {
      const times = (seen.get(words) ?? 0) + 1;
      seen.set(words, times);
      weights[meaning] += (index < 3 ? 2 : isProse && index > 8 ? 0.5 : 1) / times;
    }
  }
  return weights;
}

export function statusesOf(lines: Line[]): Set<Status> {
  const found = new Set<Status>();
  for (const [index, { plain, text }] of lines.entries()) {
    for (const { meaning } of findStatuses()(plain)) {
      if (meaning === "supposed") break;
      if (meaning !== "calledOff") found.add(meaning);
      const isTerms = /free|polic|terms|kosten|gratu|gratis|condi|until|bis\b|insur|non|fee/.test(plain);
      const isStamp = /^\W*(?:\p{L}+\W+)?\p{L}+(?:ed|ert|ée?|ad[ao]|at[ao]|eerd)\W*$/iu.test(text);
      if (meaning === "calledOff" && !isTerms && (index === 0 || isStamp)) found.add("cancelled");
    }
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

export const nightsIn = (plain: string): number | undefined =>
  Number(
    /(?<![\d.,])(\d\d?)[ -]?(?:nights?|nachte?n?|ubernachtung|nuit|noche|nott[ei]|noite|diaria|n[ae]tter|noc|泊)/.exec(
      plain,
    )?.[1] ??
      /\b(?:nights|nachte|nuits|noches|notti|noites|nachten)(?: ?:|\t| {2})[ \t]*(\d\d?)\b/.exec(plain)?.[1],
  ) || undefined;
