import { fold } from "@/lib/trip/basics/fold";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { slugOf } from "@/lib/trip/basics/names";
import type { Venue } from "@/lib/trip/facts/venue";
import { isActivity, readTitle } from "./activities";

/** Words that tell of people or private affairs, and so keep a name from being sent anywhere. */
const PERSONAL =
  /\b(my|our|his|her|their|with|for|meet\w*|call|see|appointment|interview|birthday|wedding|funeral|doctor|dentist|dr|mr|mrs|ms|friends?|family|parents?|m[ou]m|mother|dad|father|sister|brother|aunt\w*|uncle|cousin|grand(ma|pa|mother|father|parent)s?|s (place|flat|apartment|home))\b/;
/** What a place is, which its name on the map may not say, or may say in another language. */
const KINDS = new Set("hotel hostel restaurant restaurante ristorante museum museo musee museu".split(" "));
/** Two entries this close are one place. */
const SAME_VENUE_KM = 0.3;

/** The part of a title that names a place, and may be sent to a geocoder: "Ramiro", of "Dinner with Ana at Ramiro". */
export function nameToLookUp(title: string): string | undefined {
  const where =
    readTitle(title.replace(/\s+/g, " ").trim())
      .name.split(/ (?:at|@) |^(?:lunch|dinner): /i)
      .at(-1) ?? "";
  const name = where.replace(/ with .*/i, "").replace(/^(near|by|in|around|close to) /i, "");
  const isFit =
    name.length >= 3 && !PERSONAL.test(fold(name)) && !name.includes("@") && !isActivity(name, "only");
  return isFit ? name : undefined;
}

const wordsOf = (text: string) =>
  slugOf(text)
    .split("-")
    .filter((word) => word && !KINDS.has(word));

/** The one venue that a name means. A geocoder always has a nearest guess, and a chain has many branches: neither will do. */
export function venueMeant(name: string, venues: Venue[]): Venue | undefined {
  const typed = wordsOf(name);
  const holding = venues.filter((venue) => {
    const [own, address] = [wordsOf(venue.name), wordsOf(venue.address)];
    const isNamed = typed.some((word) => own.includes(word) || /\d/.test(word));
    return isNamed && typed.every((word) => own.includes(word) || address.includes(word));
  });
  const whole = holding.filter((venue) => wordsOf(venue.name).every((word) => typed.includes(word)));
  // "Cooking class" is part of many a firm's name, and means none of them.
  const matches = whole.length > 0 || isActivity(name, "any") ? whole : holding;
  const [first] = matches;
  return first && matches.every((venue) => isWithinKm(first, venue, SAME_VENUE_KM)) ? first : undefined;
}
