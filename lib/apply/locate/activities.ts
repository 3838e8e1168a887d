import { fold } from "@/lib/trip/basics/fold";

const words = (list: string) => new Set(list.split(/\s+/));

/** Things to do, which need no place on the map to be worth their time. Plurals and words in -ing count too. */
const ACTIVITIES = words(`
  activity aperitif aperitivo appointment aquarium arcade ballet balloon bar barbecue bath bbq beach beer bike
  birthday boat bookshop break breakfast brewery brunch cabaret cafe call cake canoe casino celebration ceremony
  cinema class club cocktail coffee comedy concert conference course crawl cruise dance dessert dinner dive drink
  errand escape exhibition fado festival film fireworks flamenco food football gallery game garden gelato gig golf
  grocery gym haircut hammam hike interview jazz jog karaoke kayak laundry lesson lunch market mass massage match
  meal meet movie museum music musical nap nightlife onsen opera park party photo photoshoot picnic pilates
  playground pool pottery pub rest restaurant ride rooftop run safari sail sauna service session shop show siesta
  ski snack snorkel souvenir spa stroll sunrise sunset supper surf swim tapas tea tennis theater theatre time
  tour viewpoint walk wedding wine winery work workout workshop yoga zoo
`);

const FILLERS = words(
  "a an the some my our of and at in on for to with day night morning afternoon evening old town local",
);

const isActivityWord = (word: string) =>
  [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")].some((form) =>
    ACTIVITIES.has(form),
  ) || /^\w{3,}ing$/.test(word);

/** Whether `any` word of a title names something to do, or `only` such words are in it. Else it names a place. */
export function isActivity(title: string, how: "any" | "only"): boolean {
  const all = fold(title).split(" ");
  if (how === "any") return all.some(isActivityWord) || all.includes("with");
  // Alone, a word in -ing is as likely to be a town, such as Reading or Nanjing.
  return all.every((word) => FILLERS.has(word) || (isActivityWord(word) && !word.endsWith("ing")));
}

const TIMES = {
  sunset: "sunset",
  dusk: "sunset",
  morning: "morning",
  afternoon: "afternoon",
  evening: "evening",
  night: "night",
} as const;
const AT_A_TIME = / (?:at|by|for|in the) (sunset|dusk|morning|afternoon|evening|night)$/i;
const DAY_TRIP =
  /^(?:an? )?(?:day[- ]?trip|excursion|day out)(?::| to| in)? |,? (?:day[- ]?trip|excursion)$/i;
const AROUND_A_NAME = /^(?:an? )?(?:visit|see|trip|tour)(?: to| of)? | (?:tour|visit|tickets?)$/gi;

/** The name inside a title such as "Day trip to Siena" or "Eiffel Tower at sunset". */
export function readTitle(title: string) {
  const time = AT_A_TIME.exec(title)?.[1]?.toLowerCase();
  return {
    name: title.replace(AT_A_TIME, "").replace(DAY_TRIP, "").replace(AROUND_A_NAME, ""),
    at: Object.entries(TIMES).find(([word]) => word === time)?.[1],
    isDayTrip: DAY_TRIP.test(title),
  };
}
