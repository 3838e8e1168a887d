import type { Brief } from "@/lib/trip/brief";
import { partyOf } from "@/lib/trip/wishes/party";

/** How much a day holds: so many visits, lasting so long in all. */
export type Room = { visits: number; minutes: number };

/** How this party likes its days. */
export type Style = {
  room: Room;
  /** The age of the youngest, and Infinity among adults. */
  youngest: number;
  /** Nothing that we choose ends later. */
  eveningEnds: number;
  /** From this high on, the afternoon is kept indoors. */
  tooHotC: number;
};

const ROOMS = {
  relaxed: { visits: 3, minutes: 250 },
  balanced: { visits: 5, minutes: 370 },
  packed: { visits: 6, minutes: 500 },
};
export const TODDLER_UNDER = 4;
export const CHILD_UNDER = 12;

export function styleOf(brief: Brief): Style {
  const style = styleOfParty(brief);
  const visits = Math.min(style.room.visits, brief.mostSights ?? Infinity);
  return { ...style, room: { ...style.room, visits } };
}

function styleOfParty(brief: Brief): Style {
  const youngest = Math.min(...partyOf(brief).childAges);
  const isEasy = brief.limitedMobility || (brief.purpose === "beach" && brief.stops.length === 1);
  const room = ROOMS[brief.pace ?? (isEasy ? "relaxed" : "balanced")];
  if (youngest < TODDLER_UNDER) {
    const minutes = Math.min(room.minutes, 270);
    return { room: { visits: 3, minutes }, youngest, eveningEnds: 18 * 60 + 30, tooHotC: 28 };
  }
  if (youngest < CHILD_UNDER) {
    const visits = Math.max(3, room.visits - 1);
    return { room: { ...room, visits }, youngest, eveningEnds: 21 * 60, tooHotC: 30 };
  }
  return { room, youngest, eveningEnds: brief.limitedMobility ? 21 * 60 + 30 : 23 * 60, tooHotC: 32 };
}
