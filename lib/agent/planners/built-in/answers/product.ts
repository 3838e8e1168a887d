import { sourcesOf } from "@/lib/trip/wording/item-words";
import type { ProductTopic } from "@/lib/trip/dialogue/topic";
import { bullets, paragraphs, section } from "../../../wording/wording";
import type { BuiltInAnswer } from "./asked";

const EXAMPLES = bullets([
  "Change the trip: “one more night”, “my sister is coming too”, “make it cheaper”",
  "Change the days: “more food, fewer museums”, “make day 2 lighter”, “add a cooking class”, “undo”",
  "Ask about it: “what's on day 3?”, “when do we land?”, “what should I pack?”, “how much is it?”",
]);

export const HINT = "Say “help” to see what I can do.";

export const PRODUCT_ANSWERS: Record<ProductTopic, BuiltInAnswer> = {
  help: ({ trip }) =>
    paragraphs(
      trip
        ? "I am Tripwright's built-in planner. Here is what you can say:"
        : "Say where and when, such as “Oslo to Lisbon 12-16 March, 2 adults”, and I plan the journey, the nights and the days. After that:",
      EXAMPLES,
    ),
  booking: ({ trip }) => {
    const booked = trip?.items.filter(({ basis }) => basis === "booked").map(({ title }) => title) ?? [];
    return paragraphs(
      "I book nothing myself. Each flight, train and stay in the trip links to a search with your dates filled in. Once you have booked, tell me the details or import the confirmation, and I plan around it.",
      section("Booked by you", booked),
    );
  },
  export: () =>
    "The trip is saved as you go. **Export**, above the trip, gives a calendar file, a page to keep offline, a print view (which also saves as a PDF) or plain text. **Share** makes a read-only link. I send no email.",
  sources: ({ trip }) =>
    paragraphs(
      "An estimate is worked out from distance, season and typical prices. It is no real flight or fare, so it has no airline or flight number. Only what is marked as an offer or as booked is real, and opening hours need checking before you go.",
      trip &&
        section(
          "This trip's sources",
          sourcesOf(trip).map(({ source }) => source),
        ),
    ),
  dislike: () => paragraphs("Sorry about that. What would you like to be different? For example:", EXAMPLES),
  redo: () =>
    "I can only go back, one change at a time: say “undo” as often as you need. To redo a change, ask for it again.",
  other: () => `I do not know that: without a model, I answer only from the trip and my guide. ${HINT}`,
};
