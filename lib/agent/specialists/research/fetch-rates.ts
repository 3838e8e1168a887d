import { findCountry } from "@/lib/atlas/countries";
import { bundledRates } from "@/lib/atlas/rates";
import { fetchRates } from "@/lib/providers/frankfurter";
import type { Findings } from "@/lib/trip/facts/findings";
import type { Rates } from "@/lib/trip/facts/live-data";
import type { Assignment } from "../assignment";
import { fetchEach } from "../fetch-each";
import type { Fetch } from "../specialist";

/** What one unit of the traveller's currency buys at each stop that has another. */
export function exchangeRates({ trip, stops }: Assignment, { perUsd }: Rates) {
  const from = trip?.budget?.currency ?? "USD";
  const currencies = new Set(stops.flatMap(({ place }) => findCountry(place.country)?.currency ?? []));
  return [...currencies].flatMap((to) => {
    const [home, abroad] = [perUsd[from], perUsd[to]];
    return to !== from && home && abroad ? [{ from, to, rate: Number((abroad / home).toPrecision(4)) }] : [];
  });
}

export const fetchRatesTool: Fetch<Findings["fetch_rates"]> = {
  name: "fetch_rates",
  role: "research",
  // Our own cost figures are in US dollars.
  isNeeded: (assignment) =>
    (assignment.trip?.budget?.currency ?? "USD") !== "USD" ||
    exchangeRates(assignment, bundledRates).length > 0,
  async fetch(assignment, context) {
    const { found, ...basis } = await fetchEach(
      [assignment.today],
      (today) => fetchRates(today, context),
      () => `The rates of ${(assignment.live.rates ?? bundledRates).date} are used instead.`,
    );
    const rates = found[0]?.value;
    return { rates: exchangeRates(assignment, rates ?? bundledRates), ...basis, live: rates && { rates } };
  },
};
