import { applying } from "@/lib/apply/apply";
import { planTrip } from "@/lib/schedule/plan-trip";
import type { Change } from "@/lib/trip/operations";
import { localDate } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { context } from "@/test/trips/briefs";
import { medianOf, SIZES } from "./planning-speed";

const SIZE = "180 days, 20 stops";
const OPERATIONS = 200;

const party = (at: number): Change => ({ op: "update_brief", changes: { adults: 1 + (at % 4) } });
const move = ({ id, start }: Item): Change => ({ op: "move", itemId: id, date: localDate(start) });

const BATCHES: Record<string, (visit: Item, at: number) => Change> = {
  update_brief: (_, at) => party(at),
  add_wish: (_, at) => ({ op: "add_wish", list: "skip", name: `Sight ${at % 100}` }),
  pin: ({ id }) => ({ op: "pin", itemId: id, pinned: true }),
  move,
  add: (_, at) => ({ op: "add", title: `Coffee ${at}` }),
  "update_brief and move in turn": (visit, at) => (at % 2 ? move(visit) : party(at)),
};

export function evaluateBatchSpeed(): string[] {
  const brief = SIZES[SIZE] ?? { stops: [] };
  const trip = planTrip(brief, context);
  const visits = trip.items.filter(({ kind }) => kind === "visit").slice(0, OPERATIONS);
  return Object.entries(BATCHES).map(([name, make]) => {
    const time = medianOf(() => applying({ brief, trip }, visits.map(make), context));
    return `${SIZE}, ${visits.length} of ${name}: ${time}`;
  });
}
