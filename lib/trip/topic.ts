import type { Interest } from "./interests";
import type { Operation } from "./operations";
import type { Money, PartOfDay, Place } from "./values";

export type PlaceTopic =
  | "weather"
  | "packing"
  | "rain"
  | "season"
  | "daylight"
  | "holidays"
  | "language"
  | "currency"
  | "time-difference"
  | "getting-around"
  | "eating";
export type SightTopic =
  | "sights"
  | "unplanned"
  | "free-sights"
  | "day-trips"
  | "nearby"
  | "children"
  | "access"
  | "hours"
  | "tickets";
export type DayTopic = "day" | "overview" | "load" | "free-time" | "walking" | "order" | "problems";
export type JourneyTopic = "travel" | "arrival" | "return" | "transfer" | "distance" | "stay" | "entry-rules";
export type MoneyTopic = "cost" | "budget" | "savings" | "what-if";
export type BriefTopic = "party" | "pace" | "dates" | "brief" | "assumptions" | "changes" | "comparison";
export type ProductTopic = "help" | "booking" | "export" | "sources" | "dislike" | "redo" | "other";

/** A question of the traveller's, to be answered without replanning. */
export type Topic = {
  about: PlaceTopic | SightTopic | DayTopic | JourneyTopic | MoneyTopic | BriefTopic | ProductTopic;
  place?: Place;
  date?: string;
  part?: PartOfDay;
  /** The sights and the parts of town that it names. */
  names?: string[];
  interests?: Interest[];
  /** The part of the cost that it is about, by the name of the budget's category. */
  category?: string;
  per?: "person" | "day";
  /** What suggested places are compared by, where it is not their cost. */
  by?: "warmth" | "nearness";
  /** The currency to answer in. */
  currency?: string;
  /** The sum in "is £2,000 enough?". */
  limit?: Money;
  /** The change in "how much if we stay one more night?", as the traveller worded it. */
  proposal?: string;
  /** The change that a what-if is about. */
  operations?: Operation[];
};
