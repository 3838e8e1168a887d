/** The one vocabulary of a traveller's interests and a sight's tags. */
export const INTERESTS = [
  "landmarks",
  "history",
  "art",
  "museums",
  "architecture",
  "religion",
  "science",
  "food",
  "wine",
  "markets",
  "shopping",
  "nightlife",
  "music",
  "neighbourhoods",
  "views",
  "parks",
  "nature",
  "hiking",
  "beaches",
  "animals",
  "theme parks",
  "sport",
  "wellness",
] as const;

export type Interest = (typeof INTERESTS)[number];
