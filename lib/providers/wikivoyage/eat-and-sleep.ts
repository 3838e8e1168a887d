import { fold } from "@/lib/trip/basics/fold";
import { type Coordinates, distanceKm } from "@/lib/trip/basics/geo";
import {
  type ListedEatery,
  listedEaterySchema,
  type ListedHotel,
  listedHotelSchema,
} from "@/lib/trip/facts/live-data";
import { type Article, articleUrl, type ArticleListing, listingsIn, sections } from "./article";
import { readHours } from "./hours";
import { coordinatesOf, isShut, type PlainText, shorten } from "./listing";

const MOST = { eateries: 20, hotels: 18 };
const REACH_KM = 15;
/** A place must be open from before the first clock until after the second. */
const MEAL_HOURS = { lunch: ["12:00", "14:00"], dinner: ["19:00", "21:00"] } as const;
const NO_MEAL =
  /\b(ice cream|gelat\w+|bakery|bakeries|patisserie|desserts?|supermarkets?|grocer\w+|self catering|breakfast)\b/;
/** "Eat" sections also list food shops, which only their introductory line identifies. */
const LIST_OF_SHOPS = /^[^*|\n](?=.*: *$).*\b(supermarkets|grocery stores)\b[^]*/m;
/** Matched only in a name or a heading, since a description may say "nothing for vegetarians". */
const DIETS = ["vegetarian", "vegan", "halal", "kosher"] as const;

type Headed = ArticleListing & { heading: string };

/** The open listings near the centre, each with its subheading. Those checked most lately are likeliest to exist. */
function listed(articles: Article[], type: "eat" | "sleep", centre: Coordinates): Headed[] {
  const checked = ({ fields }: ArticleListing) => fields.get("lastedit") ?? "";
  return articles
    .flatMap((article) =>
      sections(article, new RegExp(`^${type}\\b`, "i"))
        .split(/^===(?!=) */m)
        .flatMap((text) =>
          listingsIn(text.replace(LIST_OF_SHOPS, ""), article, [type]).map((listing) => ({
            ...listing,
            heading: fold(text.split("=", 1)[0] ?? ""),
          })),
        ),
    )
    .filter((listing) => distanceKm(coordinatesOf(listing), centre) <= REACH_KM && !isShut(listing))
    .sort((a, b) => checked(b).localeCompare(checked(a)));
}

function basics(listing: Headed, plainText: PlainText) {
  const { fields, heading } = listing;
  const price = /^budget\b/.test(heading) ? "low" : /^splurge\b/.test(heading) ? "high" : "mid";
  return { name: plainText(fields.get("name")), ...coordinatesOf(listing), price };
}

export function eateriesIn(articles: Article[], centre: Coordinates, plainText: PlainText): ListedEatery[] {
  return listed(articles, "eat", centre)
    .slice(0, 2 * MOST.eateries)
    .flatMap((listing) => {
      const place = basics(listing, plainText);
      const words = `${listing.heading} ${fold(place.name)}`;
      const {
        opens = "00:00",
        closes = "24:00",
        closedOn,
      } = readHours(plainText(listing.fields.get("hours"))) ?? {};
      const meals = Object.entries(MEAL_HOURS).flatMap(([meal, [from, until]]) =>
        opens <= from && closes >= until ? meal : [],
      );
      if (meals.length === 0 || NO_MEAL.test(words)) return [];
      // Keeps only the first diet, since a place under "Vegetarian and vegan" may be just one of the two.
      const diets = DIETS.filter((diet) =>
        words
          .replace(/non (?=veg|halal|kosher)/g, "non")
          .split(" ")
          .includes(diet),
      ).slice(0, 1);
      const why = shorten(plainText(listing.fields.get("content")));
      return listedEaterySchema.safeParse({ ...place, why, meals, closedOn, diets }).data ?? [];
    })
    .slice(0, MOST.eateries);
}

export function hotelsIn(articles: Article[], centre: Coordinates, plainText: PlainText): ListedHotel[] {
  return listed(articles, "sleep", centre)
    .filter(({ heading }) => !heading.startsWith("camp"))
    .slice(0, MOST.hotels)
    .flatMap((listing) => {
      const url = `${articleUrl(listing.article.title)}#Sleep`;
      return listedHotelSchema.safeParse({ ...basics(listing, plainText), url }).data ?? [];
    });
}
