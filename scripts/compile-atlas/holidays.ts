import Holidays from "date-holidays";
import { fold } from "@/lib/trip/basics/fold";
import { addDays } from "@/lib/trip/basics/time";
import { byKey, credit, writeAtlasFile } from "./files";

const FIRST_YEAR = 2026;
const YEARS_AHEAD = 3;
const DAY_MS = 86_400_000;
/** The countries whose days off differ most by state. */
const BY_STATE = ["GB", "DE", "ES", "AU", "CA"];
/** GeoNames' name for a state, where the package has another. */
const STATE_NAMES: Record<string, string> = {
  "DE BE": "State of Berlin",
  "DE BY": "Bavaria",
  "DE HB": "Bremen",
  "DE HE": "Hesse",
  "DE HH": "Hamburg",
  "DE NI": "Lower Saxony",
  "DE NW": "North Rhine-Westphalia",
  "DE SN": "Saxony",
  "DE ST": "Saxony-Anhalt",
  "DE TH": "Thuringia",
  "ES AN": "Andalusia",
  "ES CE": "Ceuta",
  "ES CL": "Castille and León",
  "ES CM": "Castille-La Mancha",
  "ES MC": "Murcia",
  "ES MD": "Madrid",
  "ES ML": "Melilla",
  "ES NC": "Navarre",
  "ES VC": "Valencia",
};

const ENGLISH_NAMES: Record<string, string> = {
  "Implantação da República": "Republic Day",
  "Restauração da Independência": "Restoration of Independence",
  "Fiesta Nacional de España": "National Day",
  Bundesfeiertag: "National Day",
  Staatsfeiertag: "State Holiday",
  "Día de la Constitución Española": "Constitution Day",
};

const years = Array.from(
  { length: new Date().getUTCFullYear() + YEARS_AHEAD - FIRST_YEAR + 1 },
  (_, year) => FIRST_YEAR + year,
);

/** Each day as "2027-01-01 New Year's Day". A holiday of several days has an entry for each. */
function daysOff(country: string, state?: string): string[] {
  const calendar = new Holidays(
    { country, state },
    { languages: ["en"], types: ["public"], timezone: "UTC" },
  );
  const days = years
    .flatMap((year) => calendar.getHolidays(year, "en"))
    .flatMap(({ date, start, end, name }) => {
      const length = Math.max(1, Math.round((end.getTime() - start.getTime()) / DAY_MS));
      return Array.from(
        { length },
        (_, day) => `${addDays(date.slice(0, 10), day)} ${ENGLISH_NAMES[name] ?? name}`,
      );
    });
  return [...new Set(days)].sort();
}

/** Worked out here because the package takes a third of a second to load, and loads astronomy with it. */
export function compileHolidays(): void {
  const catalogue = new Holidays();
  const rows = Object.keys(catalogue.getCountries()).flatMap((country): [string, ...string[]][] => {
    const states = BY_STATE.includes(country) ? Object.entries(catalogue.getStates(country, "en")) : [];
    return [
      [country, ...daysOff(country)],
      ...states.map(([state, name]): [string, ...string[]] => [
        `${country} ${fold(STATE_NAMES[`${country} ${state}`] ?? name)}`,
        ...daysOff(country, state),
      ]),
    ];
  });
  writeAtlasFile("holidays", [credit("date-holidays", "CC BY-SA 4.0")], rows.sort(byKey));
}
