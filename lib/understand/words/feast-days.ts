import { publicHolidays } from "@/lib/atlas/holidays";
import { addDays } from "@/lib/trip/basics/time";
import { easterSunday, weekdayFrom } from "../calendar";

/** Undefined in a year for which the date is not known. */
type InYear = (year: number) => string | undefined;

const on = (day: string) => (year: number) => `${year}-${day}`;
const firstFrom = (day: string, weekday: number) => (year: number) => weekdayFrom(`${year}-${day}`, weekday);
const fromEaster = (days: number) => (year: number) => addDays(easterSunday(year), days);
/** A lunar feast, as a country that keeps it as a public holiday dates it. */
const asKeptIn = (country: string, name: string) => (year: number) =>
  publicHolidays({ country }, `${year}-01-01`, `${year}-12-31`).find((holiday) => holiday.name === name)
    ?.date;

export const NAMED_DAYS: [name: string, inYear: InYear][] = [
  ["christmas eve", on("12-24")],
  ["christmas day", on("12-25")],
  ["boxing day", on("12-26")],
  ["new (years|year) eve|nye", on("12-31")],
  ["new (years|year) day", on("01-01")],
  ["valentines day", on("02-14")],
  ["st (patricks|paddys) day", on("03-17")],
  ["bastille day", on("07-14")],
  ["halloween", on("10-31")],
  ["good friday", fromEaster(-2)],
  ["easter sunday", easterSunday],
  ["easter monday", fromEaster(1)],
  ["thanksgiving day", firstFrom("11-22", 4)],
];

type Feast = {
  name: string;
  inYear: InYear;
  /** How many days before and after it a trip "at" it may take in. */
  around: [before: number, after: number];
  /** It lasts for all of those days, and no one of them matters most. */
  runs?: boolean;
  /** Other towns keep a feast of this name on other dates, so the message must name one of these. */
  onlyIn?: RegExp;
};

export const FEASTS: Feast[] = [
  { name: "(chinese|lunar) new (year|years)", inYear: asKeptIn("SG", "Chinese New Year"), around: [2, 4] },
  { name: "diwali|deepavali", inYear: asKeptIn("TT", "Deepavali"), around: [3, 3] },
  { name: "songkran|thai new year", inYear: on("04-13"), around: [2, 3] },
  { name: "christmas", inYear: on("12-25"), around: [3, 3] },
  {
    name: "not-after(chinese|lunar|jewish|persian|islamic|tamil) new (year|years)|hogmanay",
    inYear: on("12-31"),
    around: [2, 3],
  },
  { name: "not-after(orthodox|greek) easter", inYear: easterSunday, around: [3, 2] },
  { name: "holy week|semana santa", inYear: easterSunday, around: [7, 0], runs: true },
  { name: "canadian thanksgiving", inYear: firstFrom("10-08", 1), around: [3, 0] },
  { name: "thanksgiving", inYear: firstFrom("11-22", 4), around: [1, 3] },
  { name: "valentines", inYear: on("02-14"), around: [2, 2] },
  { name: "(mlk|martin luther king) day?", inYear: firstFrom("01-15", 1), around: [3, 0] },
  { name: "presidents day", inYear: firstFrom("02-15", 1), around: [3, 0] },
  { name: "memorial day", inYear: firstFrom("05-25", 1), around: [3, 0] },
  { name: "(labor|labour) day", inYear: firstFrom("09-01", 1), around: [3, 0] },
  { name: "mardi gras", inYear: fromEaster(-47), around: [4, 1], onlyIn: /orleans|nola\b|mobile/i },
  {
    name: "the? (carnival|carnaval|karneval)",
    inYear: fromEaster(-47),
    around: [5, 1],
    runs: true,
    onlyIn: /\brio\b|venice|cologne|salvador|trinidad/i,
  },
  {
    name: "oktoberfest",
    inYear: firstFrom("09-16", 6),
    around: [0, 15],
    runs: true,
    onlyIn: /munich|m[uü]nchen/i,
  },
  { name: "the? day of the dead|dia de los? muertos", inYear: on("11-01"), around: [2, 2] },
  { name: "las? fallas", inYear: on("03-19"), around: [4, 1] },
  { name: "san fermin|the? running of the bulls", inYear: on("07-06"), around: [0, 8], runs: true },
  { name: "la? tomatina", inYear: firstFrom("08-25", 3), around: [2, 2] },
];
