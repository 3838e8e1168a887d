import { type DatedEvent, eventsDuring } from "@/lib/atlas/guide/events";
import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import { newIn, notice } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import { addDays, localDate, monthOf } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import { poorSeasons } from "./purpose/season";
import { NOTICE_DAYS } from "./route/dates";
import { isWishedFor, SEA_C } from "./route/seasons";

const urgency = ({ advice, prices = 1 }: DatedEvent) => (advice === "avoid" ? 10 : prices);

/** The events and seasons that a trip meets, those that its proposed dates wait out, one wished for but missed, and the sea. */
export function eventsOf(brief: Brief, { sojourns = [], assumptions = [] }: Trip, today: string): Notice[] {
  const isProposed = assumptions.some(({ code }) => code === "assumed.dates");
  const soonest = [addDays(today, NOTICE_DAYS), brief.window?.from ?? ""].sort()[1] ?? today;
  const start = localDate(sojourns[0]?.arrive ?? today);
  const notices = sojourns.flatMap(({ place, arrive, leave }) => {
    const destination = destinationFor(place);
    const about = ({ name, from, to, roughly }: DatedEvent) => ({
      place: destination?.name ?? place.name,
      name,
      from,
      to,
      roughly,
    });
    const during = eventsDuring(destination, { from: localDate(arrive), to: localDate(leave) });
    const isMet = ({ name }: DatedEvent) => during.some((event) => event.name === name);
    const passed =
      isProposed && addDays(soonest, 7) <= start
        ? eventsDuring(destination, { from: soonest, to: start })
        : [];
    const coming = eventsDuring(destination, { from: today, to: addDays(today, 365) });
    const missed = coming.find(
      (event) => event.advice !== "avoid" && isWishedFor(event, brief) && !isMet(event),
    );
    const seaC = destination?.weather.seaC?.[monthOf(arrive) - 1];
    const isForBeaches =
      brief.interests?.includes("beaches") ||
      (destination?.knownFor[0] === "beaches" && !brief.dislikes?.includes("beaches"));
    return [
      ...during
        .toSorted((a, b) => urgency(b) - urgency(a))
        .map((event) => notice("event.during", { ...about(event), note: event.note, prices: event.prices })),
      ...passed
        .filter((event) => event.advice === "avoid" && !isMet(event))
        .slice(0, 1)
        .map((event) => notice("event.avoided", about(event))),
      ...(missed ? [notice("event.missed", about(missed))] : []),
      ...(isForBeaches && seaC !== undefined
        ? [notice("event.sea", { place: destination?.name ?? place.name, seaC, isCold: seaC <= SEA_C.cold })]
        : []),
    ];
  });
  // A place may be visited twice.
  const all = [...poorSeasons(brief, sojourns), ...notices];
  return all.filter((each, index) => newIn([each], all.slice(0, index)).length > 0);
}

/** Whether a wish names an event that the trip meets, such as "for Oktoberfest". */
export const isMetByEvent = (wish: string, sojourns: Trip["sojourns"] = []) =>
  sojourns.some(({ place, arrive, leave }) =>
    eventsDuring(destinationFor(place), { from: localDate(arrive), to: localDate(leave) }).some(
      (event) => event.advice !== "avoid" && isWishedFor(event, { stops: [], otherWishes: [wish] }),
    ),
  );
