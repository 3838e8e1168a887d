import type { Brief } from "../brief";
import { missingFrom } from "../basics/is-same";
import { formatDuration } from "../basics/time";
import { type FieldName, WISHES, type WishName } from "../wishes/fields";
import { count, listOf } from "../wording/words";
import type { Formats } from "./formats";

/** These have notices of their own, which say more than a field's new value could. */
export type FieldOfItsOwn = "stops" | "bookings" | "adults" | "childAges" | "childrenOfUnknownAge";
type Plain = Exclude<FieldName, FieldOfItsOwn | WishName>;

/** A field's new value; or, of a list, the entries that came and went. */
export type FieldChange = {
  field: Plain | WishName;
  now?: unknown;
  was?: unknown;
  added?: unknown[];
  removed?: unknown[];
};

const ESSENTIAL_WORDS: { [Field in Plain]: (now: Brief[Field], say: Formats, was: Brief[Field]) => string } =
  {
    origin: (now, _, was) => {
      const [name, old] = [now, was].map((place) =>
        now?.name === was?.name
          ? `${place?.name} (${place?.airports.join(", ") || (place?.region ?? place?.country)})`
          : place?.name,
      );
      return now
        ? `You now start from ${name}${was ? `, instead of ${old}` : ""}.`
        : `You no longer start from ${old}.`;
    },
    departDate: (now, { date }) =>
      now ? `You now set out on ${date(now)}.` : "The day of setting out is no longer fixed.",
    returnDate: (now, { date }) =>
      now ? `You now leave the last stop on ${date(now)}.` : "The day of return is no longer fixed.",
    nights: (now) =>
      now === undefined
        ? "The trip's length is no longer fixed."
        : `The trip now has ${count(now, "night")}.`,
    window: (now, { date }) =>
      now
        ? `The trip now falls between ${date(now.from)} and ${date(now.to)}.`
        : "The dates are no longer flexible.",
    oneWay: (now) => (now ? "The trip is now one way." : "The trip now has a journey home."),
    alreadyThere: (now) =>
      now
        ? "You are already there, so there is no journey out or home."
        : "The trip now has a journey there.",
    gateways: (now) =>
      now
        ? `You now fly ${listOf([now.in && `into ${now.in}`, now.out && `home from ${now.out}`].flatMap((way) => way || []))}.`
        : "The airports are no longer fixed.",
    asWritten: (now) =>
      now
        ? "The days are kept as you wrote them."
        : "The rest of the days is now planned around what you wrote.",
    anyOrder: (now) =>
      now ? "The stops may now come in any order." : "The order of the stops is now fixed.",
    somewhere: (now) => {
      const { climate, maxFlightHours: hours, within, not } = now ?? {};
      const terms = [
        climate,
        within && `in ${within}`,
        hours && `within ${hours} h by air`,
        not?.length && `not ${listOf(not)}`,
      ];
      return now
        ? `You are now looking for somewhere ${terms.filter(Boolean).join(", ") || "to go"}.`
        : "The destination is no longer open.";
    },
    classicRoute: (now) =>
      now
        ? `The route is now “${now.name ?? now.area}”.`
        : "The stops are now your own, and no longer fitted to a route.",
    advice: (now) =>
      now ? "The model's suggestions were updated." : "The model's suggestions were dropped.",
    ticked: (now = [], _, was = []) =>
      now.some((id) => !was.includes(id)) ? "Ticked off as booked." : "Put back on the list to book.",
    votes: (now = [], _, was = []) => {
      const [[cast], [dropped]] = [missingFrom(now, was), missingFrom(was, now)];
      if (cast) return `${cast.voter} voted ${cast.isFor ? "for" : "against"} ${cast.sight}.`;
      return dropped ? `${dropped.voter} took back a vote on ${dropped.sight}.` : "";
    },
    delays: (now = [], { tense }, was = []) => {
      const latest = now.at(-1);
      return latest && now.length >= was.length
        ? `${tense("Allowed", "Allow")} for a delay of ${formatDuration(latest.minutes)}.`
        : "A delay is no longer allowed for.";
    },
  };

const isWish = (field: string): field is WishName => Object.hasOwn(WISHES, field);

/** A wish's value, or one entry of a list, as the traveller would say it. */
export function wordWish(field: WishName, value: unknown, formats: Formats): string {
  const { say } = WISHES[field];
  if (say) return say(value as never, formats);
  return value === true ? "yes" : String(value).replaceAll("_", " ");
}

export function wordField({ field, now, was, added, removed }: FieldChange, formats: Formats): string {
  if (!isWish(field)) return ESSENTIAL_WORDS[field]?.(now as never, formats, was as never) ?? "";
  const word = (value: unknown) => wordWish(field, value, formats);
  const parts =
    added && removed
      ? [
          added.length > 0 && `${formats.tense("added", "add")} ${listOf(added.map(word))}`,
          removed.length > 0 && `${formats.tense("took", "take")} off ${listOf(removed.map(word))}`,
        ]
      : [
          now === undefined
            ? `no longer ${was === true ? "asked for" : word(was)}`
            : word(now) + (was === undefined ? "" : `, instead of ${word(was)}`),
        ];
  return `${WISHES[field].label}: ${parts.filter(Boolean).join("; ") || "in another order"}.`;
}
