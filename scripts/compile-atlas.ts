import { compileCountries, compileRates } from "./compile-atlas/countries";
import { compilePlaces } from "./compile-atlas/places";

const countryNames = compileCountries();
compileRates();
await compilePlaces(countryNames);
