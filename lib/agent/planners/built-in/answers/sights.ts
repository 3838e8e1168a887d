import { destinationFor } from "@/lib/atlas/guide/guide";
import { accessNotice } from "@/lib/schedule/days/access";
import { word } from "@/lib/trip/notices/notice";
import { TO_BOOK_HEADING } from "@/lib/trip/facts/to-book";
import { spotOf } from "@/lib/trip/day/hop";
import { distanceKm } from "@/lib/trip/basics/geo";
import { MODE_WORDS } from "@/lib/trip/wording/item-words";
import { formatDuration, localDate } from "@/lib/trip/basics/time";
import { count, listOf } from "@/lib/trip/wording/words";
import type { SightTopic } from "@/lib/trip/dialogue/topic";
import type { Say } from "../../../wording/say";
import { bullets, paragraphs, plain, section } from "../../../wording/wording";
import { aboutEachStop, aboutTheTrip, type BuiltInAnswer, type Asked } from "./asked";
import { closures } from "./closures";
import { type KnownSight, namedIn, sightsAt } from "./known-sights";

const SHOWN = 8;
const NEAR_KM = 1.5;
const ACCESS = {
  yes: "is step-free, by my guide. Check its own site before you go.",
  partly: "is only partly step-free. Its own site will say which parts.",
  no: "is not step-free.",
  unknown: "may or may not be step-free: I do not know, so check its own site.",
};

function lineOf({ sight, draft: { journey }, item }: KnownSight, say: Say): string {
  const notes = [
    journey && `${formatDuration(journey.minutes)} ${MODE_WORDS[journey.mode]}`,
    item && `planned for ${say.date(localDate(item.start))}`,
  ].filter(Boolean);
  return `${sight.name}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}: ${sight.why}`;
}

function listing(
  lead: string,
  none: string,
  fits: (known: KnownSight, asked: Asked) => unknown,
): BuiltInAnswer {
  return aboutEachStop(({ place }, asked) => {
    const { interests } = asked.topic;
    const all = sightsAt(place, asked);
    if (all.length === 0) return "I know no sights there.";
    const found = all
      .filter((known) => fits(known, asked))
      .filter(({ sight }) => interests?.some((interest) => sight.tags.includes(interest)) ?? true)
      .slice(0, asked.stops.length > 1 ? SHOWN / 2 : SHOWN);
    const subject = interests ? ` for ${listOf(interests)}` : "";
    if (found.length === 0) return `${none}${subject}.`;
    const spare = asked.trip && found.find(({ item }) => !item);
    return paragraphs(
      `${lead}${subject}:`,
      bullets(found.map((each) => lineOf(each, asked.say))),
      spare && `To fit one in, say “add ${plain(spare.sight.name)}”.`,
    );
  });
}

export const SIGHT_ANSWERS: Record<SightTopic, BuiltInAnswer> = {
  sights: listing("The best known", "I know of nothing", () => true),
  unplanned: listing("Not in your plan", "Your plan has all that I know", ({ item }) => !item),
  "free-sights": listing("Free of charge", "I know of nothing free", ({ sight }) => sight.price === "free"),
  "day-trips": listing("Day trips", "I know of no day trip", ({ draft }) => draft.journey),
  nearby(asked) {
    const [named] = namedIn(asked);
    return aboutEachStop(({ place }) => {
      const base = asked.trip?.sojourns?.find((sojourn) => sojourn.place.name === place.name)?.base;
      const centre = named?.at ?? base ?? destinationFor(place)?.stayIn[0] ?? place;
      const near = sightsAt(place, asked)
        .map((known) => ({ ...known, km: distanceKm(centre, spotOf(known.draft) ?? place) }))
        .filter(({ km, sight }) => km <= NEAR_KM && sight.name !== named?.name)
        .toSorted((a, b) => a.km - b.km)
        .slice(0, SHOWN);
      const where = plain(named?.name ?? "your stay");
      if (near.length === 0) return `I know no sight within a short walk of ${where}.`;
      return paragraphs(
        `Near ${where}:`,
        bullets(near.map((each) => `${asked.say.distance(each.km)}, ${lineOf(each, asked.say)}`)),
      );
    })(asked);
  },
  children: aboutEachStop(({ place }, asked) => {
    const all = sightsAt(place, asked).filter(({ sight }) => sight.children !== undefined);
    if (all.length === 0) return "I do not know which of its sights suit children.";
    const names = (suits: boolean, isPlanned: boolean) =>
      all
        .filter(({ sight, item }) => sight.children === suits && !!item === isPlanned)
        .map(({ sight }) => sight.name);
    const [good, dull, spare] = [names(true, true), names(false, true), names(true, false)];
    const hasChildren = asked.brief.childAges ?? asked.brief.childrenOfUnknownAge;
    return [
      good.length > 0 && `My guide marks ${count(good.length, "planned sight")} as good with children.`,
      dull.length > 0 && `Less so: ${plain(listOf(dull))}.`,
      spare.length > 0 &&
        `${asked.trip ? "Also good with them, and not planned" : "My guide marks these as good with children"}: ${plain(listOf(spare.slice(0, 4)))}.`,
      !hasChildren && "If children are coming, tell me their ages, and I will fit the days to them.",
    ]
      .filter(Boolean)
      .join(" ");
  }),
  access(asked) {
    const named = namedIn(asked).filter(({ draft }) => draft);
    if (named.length > 0)
      return paragraphs(
        ...named.map(({ name, sight }) => `**${plain(name)}** ${ACCESS[sight?.stepFree ?? "unknown"]}`),
      );
    const byStop = aboutEachStop(({ place }) => {
      const sights = sightsAt(place, asked)
        .filter(({ item }) => item ?? !asked.trip)
        .map(({ sight }) => sight);
      return sights.some(({ stepFree }) => stepFree)
        ? plain(word(accessNotice(sights)))
        : "I know nothing of steps, lifts or ramps there.";
    });
    return paragraphs(
      byStop(asked),
      `Check each sight's own site.${asked.brief.limitedMobility ? "" : " Say “less walking”, and I leave out climbs and stairs, and plan rides between the stops."}`,
    );
  },
  hours: closures,
  tickets: aboutTheTrip(({ items, toBook = [] }, { brief, say, run }) => {
    const left = toBook.filter(({ id }) => !brief.ticked?.includes(id));
    const unknown = items
      .filter(
        ({ id, kind, basis, price }) =>
          kind === "visit" &&
          basis !== "booked" &&
          price?.amount &&
          !toBook.some(({ itemId }) => itemId === id),
      )
      .toSorted((a, b) => (b.price?.amount ?? 0) - (a.price?.amount ?? 0));
    return paragraphs(
      section(
        TO_BOOK_HEADING,
        left.map((reminder) => say.reminder(reminder, run.now.toPlainDate().toString())),
      ) ?? "I know of nothing left to book.",
      unknown.length > 0 &&
        `These charge for entry, and I do not know whether they sell out: ${plain(listOf(unknown.slice(0, SHOWN).map(({ title }) => title)))}.`,
    );
  }),
};
