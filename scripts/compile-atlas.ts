import { compileCountries, compileRates } from "./compile-atlas/countries";
import { compileHolidays } from "./compile-atlas/holidays";
import { compilePlaces } from "./compile-atlas/places";

const countryNames = compileCountries();
compileRates();
compileHolidays();
await compilePlaces(countryNames);
