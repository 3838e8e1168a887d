import type { Link } from "@/lib/trip/basics/values";

/** The credit that goes with each kind of bundled fact. */
export const SOURCES = {
  places: { label: "GeoNames", url: "https://www.geonames.org/" },
  airports: { label: "OpenTravelData", url: "https://github.com/opentraveldata/opentraveldata" },
  countries: { label: "countries-list and libphonenumber", url: "https://github.com/annexare/Countries" },
  holidays: { label: "date-holidays", url: "https://github.com/commenthol/date-holidays" },
  daylight: { label: "SunCalc", url: "https://github.com/mourner/suncalc" },
} satisfies Record<string, Link>;
