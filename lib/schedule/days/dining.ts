/** What and where this party can eat, by the guide or else by Wikivoyage. */
import type { Destination, Diet } from "@/lib/atlas/guide/destination";
import { destinationFor, GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import { fold } from "@/lib/trip/basics/fold";
import { placeKey } from "@/lib/trip/basics/geo";
import { LISTINGS_SOURCE, type LiveData } from "@/lib/trip/facts/live-data";
import type { Place } from "@/lib/trip/basics/values";

export type Dining = Pick<Destination, "dishes" | "eateries"> & { diets: Need[]; source: string };

/** `other` is one that the guide marks nothing for, such as an allergy: then no dish or restaurant is named. */
type Need = Diet | "other";

const NEEDS: [Need, RegExp][] = [
  ["vegetarian", /\b(vegetarians?|veggies?|pesc[ae]tarians?|no meat|meat free|eat meat)\b/],
  ["vegan", /\b(vegans?|plant based)\b/],
  ["halal", /\bhalal\b/],
  ["kosher", /\bkosher\b/],
  ["gluten-free", /\b(gluten|co?eliacs?)\b/],
  [
    "other",
    /\b(allerg\w+|intoleran\w+|lactose|(dairy|nut) free|no (pork|beef|fish|seafood|shellfish|dairy|nuts)|jain)\b/,
  ],
];

const dietsIn = (wish: string): Need[] =>
  NEEDS.flatMap(([need, words]) => (words.test(fold(wish)) ? need : []));

export const dietsOf = ({ otherWishes = [], interests = [] }: Brief): Need[] =>
  [...new Set([...otherWishes, ...interests].flatMap(dietsIn))].sort();

/** The dishes and places to eat that are known to suit every diet in the party, and its budget. */
export function diningAt(place: Place, brief: Brief, live?: LiveData): Dining {
  const destination = destinationFor(place);
  const dishes = destination?.dishes ?? [];
  const eateries: Dining["eateries"] =
    destination?.eateries ?? live?.sights?.[placeKey(place)]?.eateries ?? [];
  const diets = dietsOf(brief);
  const suits = (food: { diets: Diet[] }) =>
    diets.every((need) =>
      food.diets.some((diet) => diet === need || (diet === "vegan" && need === "vegetarian")),
    );
  const canSplurge =
    brief.standard === "comfortable" ||
    (!brief.standard && !brief.budget && !!brief.interests?.includes("food"));
  return {
    diets,
    source: destination ? GUIDE_SOURCE : LISTINGS_SOURCE,
    dishes: dishes.filter(suits),
    eateries: eateries.filter((eatery) => suits(eatery) && (eatery.price !== "high" || canSplurge)),
  };
}

/** Whether a wish is a diet that the guide has something for at every stop. */
export const isCateredFor = (wish: string, brief: Brief, stops: { place: Place }[]) =>
  dietsIn(wish).length > 0 &&
  stops.every(({ place }) => {
    const { dishes, eateries } = diningAt(place, brief);
    return dishes.length + eateries.length > 0;
  });
