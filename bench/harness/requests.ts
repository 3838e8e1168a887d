// Requests are drawn afresh from a seeded generator, so no cache can answer one from another.

const HOMES =
  "Oslo,London,Stuttgart,Hamburg,Lyon,Warsaw,Geneva,Toronto,Chicago,Denver,Gothenburg,Turin".split(",");
const EUROPE =
  `Lisbon,Porto,Madrid,Barcelona,Seville,Paris,Amsterdam,Brussels,Berlin,Munich,Prague,Vienna,Budapest,Krakow,Rome,Milan,Venice,Athens,Copenhagen,Stockholm,Edinburgh,Istanbul`.split(
    ",",
  );
const ELSEWHERE =
  "Tokyo,Kyoto,Seoul,Bangkok,Singapore,Sydney,Cape Town,New York,San Francisco,Mexico City".split(",");
const MONTHS = "February,March,April,May,June,July,August,September,October".split(",");
const WISHES = [
  "",
  ", we like museums",
  ", food and history",
  ", at a relaxed pace",
  ", with a child aged 8",
];

let seed = 20_270_102;
/** Park and Miller's generator. */
export const between = (low: number, high: number) =>
  low + ((seed = (seed * 48_271) % 2_147_483_647) % (high - low + 1));
const pick = (choices: string[]) => choices[between(0, choices.length - 1)] ?? "";
const party = () => `${between(1, 4)} adults${pick(WISHES)}`;

export const anyCity = () => pick([...EUROPE, ...ELSEWHERE]);

export function weekInOneCity(): string {
  const day = between(1, 20);
  return `${pick(HOMES)} to ${anyCity()} ${day}-${day + 6} ${pick(MONTHS)}, ${party()}`;
}

export function sixtyNightsInTenCities(): string {
  const left = [...EUROPE];
  const stops = Array.from(
    { length: 10 },
    () => `6 nights in ${left.splice(between(0, left.length - 1), 1).join()}`,
  );
  return `From ${pick(HOMES)} on ${between(1, 28)} ${pick(MONTHS)}: ${stops.join(", then ")}, ${party()}`;
}
