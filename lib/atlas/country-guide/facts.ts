import type { CountryFact } from "@/lib/trip/facts/practical";
import { listOf } from "@/lib/trip/wording/words";
import { findCountry } from "../countries";
import { countryFile } from "./files";

/** What is known of a country, in sentences. A fact that is missing is unknown. */
export function countryFacts(code: string): Partial<Record<CountryFact, string>> {
  const facts = countryFile(code)?.facts;
  const emergency = facts?.emergency ?? findCountry(code)?.emergency;
  const numbers = emergency && { emergency: `${emergency}.` };
  if (!facts) return { ...numbers };
  const { plugs, volts, drivesOn, driving, ...written } = facts;
  return {
    ...written,
    plugs: `${plugs.length > 1 ? "Types" : "Type"} ${listOf(plugs)}, at ${volts} V.`,
    driving: [`Traffic keeps to the ${drivesOn}.`, driving].filter(Boolean).join(" "),
    ...numbers,
  };
}
