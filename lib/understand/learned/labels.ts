import type { Token } from "../grammar/meaning";

/** What a span can be to the trip, by the sort of thing that it names. docs/examples.md defines each. */
export const ROLES = {
  place: ["from", "to", "add", "drop", "outing", "via", "exit", "home", "here", "stop", "more", "less"],
  sight: ["see", "skip", "move", "keep", "beside"],
  day: ["go", "back", "arrive", "be", "on", "light", "free"],
  length: [
    "length",
    "nights",
    "longer",
    "shorter",
    "later",
    "earlier",
    "leave_later",
    "leave_earlier",
    "hence",
  ],
  sum: ["budget", "raise", "lower", "paid"],
  people: ["with", "join", "out"],
  clock: ["start", "end"],
  interest: ["like", "dislike"],
  number: [
    "with",
    "join",
    "out",
    "budget",
    "raise",
    "lower",
    "nights",
    "length",
    "start",
    "end",
    "go",
    "back",
  ],
} as const;

export type Sort = keyof typeof ROLES;
/** An `aside` is only spoken of. */
export type Role = (typeof ROLES)[Sort][number] | "aside";

const SORTS = new Map<string, Sort>([
  ["<place>", "place"],
  ["<area>", "place"],
  ["<sight>", "sight"],
  ["<date>", "day"],
  ["<range>", "day"],
  ["<period>", "day"],
  ["<length>", "length"],
  ["<money>", "sum"],
  ["<people>", "people"],
  ["<clock>", "clock"],
  ["<interest>", "interest"],
]);

export const sortOf = ({ symbol }: Token): Sort | undefined =>
  SORTS.get(symbol) ?? (/^\d+(\.\d+)?$/.test(symbol) ? "number" : undefined);

// prettier-ignore
export const INTENTS = [
  "none", "plan", "new_trip", "somewhere", "origin", "destination", "add_stop", "drop_stop", "reorder", "nights",
  "dates", "length", "longer", "shorter", "shift", "party", "budget", "no_budget",
  "add_sight", "drop_sight", "move_sight", "swap_sight", "keep_sight", "visit_length", "day_trip", "meals",
  "light_day", "free_day", "fuller_day", "swap_days", "late_start", "early_start", "early_finish", "rest",
  "relaxed", "balanced", "packed", "cheaper", "midrange", "fancier", "mobility", "walks_well", "likes", "work",
  "transport", "travel_time", "cabin", "one_way", "round_trip", "already_there", "booked", "delay", "other_wish",
  "undo", "redo", "fix", "unhappy", "yes", "no", "greeting", "thanks", "approval", "farewell", "what_if",
  "layover", "port_day", "at_home", "free_only", "paid_too", "joiners",
  "cancelled", "sold_out", "rain", "dry", "ill", "check_plan",
  "drive_limit", "purpose",
] as const;

export type Intent = (typeof INTENTS)[number] | `ask_${string}`;

/** The intents that a sentence has where one of its spans plays this role. Other roles serve too many to tell. */
export const INTENTS_OF: Partial<Record<Role, Intent[]>> = {
  from: ["origin", "new_trip", "booked", "somewhere"],
  to: ["destination", "reorder", "new_trip", "somewhere", "drop_stop", "booked"],
  add: ["add_stop", "destination"],
  drop: ["drop_stop", "destination", "origin", "somewhere"],
  outing: ["day_trip", "add_sight"],
  here: ["already_there"],
  more: ["nights", "longer"],
  less: ["nights", "shorter"],
  see: ["add_sight", "swap_sight", "day_trip", "meals", "keep_sight"],
  skip: ["drop_sight", "swap_sight"],
  move: ["move_sight", "visit_length", "swap_sight"],
  keep: ["keep_sight"],
  go: ["dates", "shift", "new_trip", "longer", "shorter", "booked"],
  back: ["dates", "longer", "shorter", "length", "round_trip", "new_trip", "booked"],
  arrive: ["dates", "nights", "add_stop"],
  be: ["dates"],
  light: ["light_day"],
  free: ["free_day"],
  length: ["length", "dates", "longer", "shorter", "new_trip"],
  nights: ["nights", "add_stop", "destination"],
  longer: ["longer", "nights", "add_stop"],
  shorter: ["shorter", "nights", "drop_stop"],
  later: ["shift"],
  earlier: ["shift"],
  leave_later: ["shift", "shorter", "dates"],
  leave_earlier: ["shift", "longer", "dates"],
  hence: ["dates"],
  budget: ["budget", "new_trip"],
  raise: ["budget"],
  lower: ["budget"],
  with: ["party", "new_trip"],
  join: ["party"],
  out: ["party"],
};
