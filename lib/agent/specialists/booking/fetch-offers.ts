import { fetchOffers } from "@/lib/providers/duffel";
import type { Findings } from "@/lib/trip/facts/findings";
import { partyOf } from "@/lib/trip/wishes/party";
import { fetchEach } from "../fetch-each";
import type { Fetch } from "../specialist";

export const fetchOffersTool: Fetch<Findings["fetch_offers"]> = {
  name: "fetch_offers",
  role: "booking",
  isNeeded: async ({ route }, { settings }) =>
    !!settings.DUFFEL_ACCESS_TOKEN && !!(await route())?.flightSearches.length,
  async fetch({ route, brief }, context) {
    const { childAges } = partyOf(brief);
    const { found, ...basis } = await fetchEach(
      (await route())?.flightSearches ?? [],
      ({ from, to, date, adults }) =>
        fetchOffers({ from, to, date, adults, childAges, cabin: brief.cabin ?? "economy" }, context),
      ({ from, to }) => `${from} to ${to} stays an estimate.`,
    );
    const offers = Object.fromEntries(found.map(({ subject, value }) => [subject.key, value]));
    return {
      searches: found.map(({ subject: { from, to, date }, value }) => ({
        from,
        to,
        date,
        offers: value.length,
      })),
      ...basis,
      live: found.length > 0 ? { offers } : undefined,
    };
  },
};
