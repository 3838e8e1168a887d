import type { Interest } from "../wishes/interests";
import type { Operation } from "../operations";
import { COUNTRY_FACTS } from "../facts/practical";
import type { Money, PartOfDay, Place } from "../basics/values";

const BY_SUBJECT = {
  place: [
    "weather",
    "packing",
    "rain",
    "season",
    "daylight",
    "holidays",
    "language",
    "currency",
    "time-difference",
    "getting-around",
    "eating",
  ],
  country: [...COUNTRY_FACTS, "entry-rules", "routes"],
  sight: [
    "sights",
    "unplanned",
    "free-sights",
    "day-trips",
    "nearby",
    "children",
    "access",
    "hours",
    "tickets",
  ],
  day: ["day", "overview", "load", "free-time", "walking", "order", "problems"],
  journey: ["travel", "arrival", "return", "transfer", "distance", "stay"],
  pursuit: ["skiing", "park-fees", "car", "wheel-time"],
  money: ["cost", "budget", "savings", "what-if"],
  brief: ["party", "pace", "dates", "brief", "assumptions", "changes", "comparison"],
  product: ["help", "booking", "export", "sources", "dislike", "redo", "other"],
} as const;

export const TOPICS = Object.values(BY_SUBJECT).flat();

export type PlaceTopic = (typeof BY_SUBJECT.place)[number];
export type CountryTopic = (typeof BY_SUBJECT.country)[number];
export type SightTopic = (typeof BY_SUBJECT.sight)[number];
export type DayTopic = (typeof BY_SUBJECT.day)[number];
export type JourneyTopic = (typeof BY_SUBJECT.journey)[number];
export type PursuitTopic = (typeof BY_SUBJECT.pursuit)[number];
export type MoneyTopic = (typeof BY_SUBJECT.money)[number];
export type BriefTopic = (typeof BY_SUBJECT.brief)[number];
export type ProductTopic = (typeof BY_SUBJECT.product)[number];

/** A question of the traveller's, to be answered without replanning. */
export type Topic = {
  about: (typeof TOPICS)[number];
  place?: Place;
  /** The ISO code of a country that it names. */
  country?: string;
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
  /** The change that a what-if is about. */
  operations?: Operation[];
};
