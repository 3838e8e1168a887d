import { storable } from "@/lib/db/text";
import { plainLetters } from "@/lib/trip/basics/fold";

/** Only this many characters of a thread's latest messages are searched. */
export const SEARCHED_CHARACTERS = 500_000;

/** Folded here, because what PostgreSQL knows of case and accents depends on how it was installed. */
export const searchable = (text: string): string => plainLetters(storable(text));

export const searchTextOf = (messages: { text: string }[]): string =>
  searchable(messages.map(({ text }) => text).join(" "));
