import { bookingSchema, dateOfBooking } from "@/lib/trip/booking";
import { localClock, localDate } from "@/lib/trip/basics/time";
import { capitalise } from "@/lib/trip/wording/words";
import { oneLine } from "../../one-line";
import { type Component, textOf } from "./calendar-syntax";
import { namedZone } from "./calendar-zones";
import { inZone } from "../moment";
import type { ReservationDraft, Moment, Reservation, Site } from "../reservation";

function siteOf(text: string | undefined): Site | undefined {
  if (!text || text === "?") return undefined;
  const [, name = text, iata] = /^(.*) \(([A-Z]{3})\)$/.exec(text) ?? [];
  return { name, iata };
}

/** The event's times are in UTC, and its description names the zone that they happen in. */
function localised(moment: Moment | undefined, line = ""): Moment | undefined {
  const zone = namedZone(/\(([^()]+)\)$/.exec(line)?.[1] ?? "");
  if (!zone || !moment?.clock) return moment;
  const time = inZone(moment, zone);
  return { date: localDate(time), clock: localClock(time), zone };
}

/** An event from one of our own calendars needs no guessing: `export/calendar.ts` states each part of it. */
export function readOwnEvent(event: Component, read: Reservation): Reservation {
  const lines = (textOf(event, "description") ?? "").split("\n", 20).map((line) => line.slice(0, 500));
  const [from, to] =
    lines
      .find((line) => line.includes(" → "))
      ?.split(" → ")
      .map(siteOf) ?? [];
  const stated = (label: string) => lines.find((line) => line.startsWith(label))?.slice(label.length);
  const written = stated("Address: ");
  return {
    ...read,
    place: read.place && { ...read.place, name: written ? stated("Place: ") : read.place.name, written },
    kind: bookingSchema.shape.kind.safeParse(textOf(event, "categories")).data ?? read.kind,
    start: localised(read.start, lines[0]),
    end: localised(read.end, lines[1]),
    from: from && { ...from, coordinates: (read.from ?? read.place)?.coordinates },
    to,
    // Left out: our export describes these only in prose, and the trip has them already.
    price: undefined,
    seat: undefined,
    phone: undefined,
    notes: undefined,
    reference: /(?:^| · )Ref\. (.+)$/m.exec(lines.join("\n"))?.[1],
    exported: {
      title: oneLine(textOf(event, "summary")?.slice(0, 200) ?? ""),
      guessed: (["start", "end"] as const).filter((time) =>
        lines.includes(`${capitalise(time)} time guessed`),
      ),
    },
  };
}

/** Removes or flags the times that our export marked as guessed, so that they are not imported as booked. */
export function asExported(
  draft: ReservationDraft,
  { title, guessed }: NonNullable<Reservation["exported"]>,
): ReservationDraft {
  const start = guessed.includes("start") && { start: undefined, date: dateOfBooking(draft) };
  const end =
    guessed.includes("end") && (draft.kind === "stay" ? { endIsGuessed: true } : { end: undefined });
  return { ...draft, title, ...start, ...end };
}
