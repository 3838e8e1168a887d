import { z } from "zod";
import { bundledRates } from "@/lib/atlas/rates";
import { type Rates, ratesSchema } from "@/lib/trip/facts/live-data";
import { addDays } from "@/lib/trip/basics/time";
import { dateSchema } from "@/lib/trip/basics/values";
import { consult } from "./consult";
import { type Fetched, type ProviderContext, ProviderFailure } from "./provider";

const SOURCE = { label: "Frankfurter", url: "https://frankfurter.dev/" };
/** Some central banks publish seldom, and a quote that old is no better than the bundled one. */
const OLDEST_QUOTE_DAYS = 31;

const quoteSchema = z.object({
  date: dateSchema,
  base: z.literal("USD"),
  quote: z.string(),
  rate: z.number().positive(),
});

/** A currency that Frankfurter does not quote keeps its bundled rate. */
export async function fetchRates(today: string, context: ProviderContext): Promise<Fetched<Rates>> {
  const provider = {
    name: "Frankfurter",
    baseUrl: context.settings.FRANKFURTER_URL,
    deadlineMs: 3000,
    limits: [{ requests: 10, seconds: 60 }],
  };
  // Some central banks publish tomorrow's rate in advance.
  const notAfterToday = (date: string) => (date > today ? today : date);
  const fetched = await consult(provider, context, {
    key: "rates",
    schema: ratesSchema,
    keepSeconds: 6 * 3600,
    async ask(request) {
      const rows = await request("/v2/rates", { query: { base: "USD" }, reply: z.array(z.unknown()) });
      const quotes = rows
        .flatMap((row) => quoteSchema.safeParse(row).data ?? [])
        .filter(({ quote }) => Object.hasOwn(bundledRates.perUsd, quote));
      const date = quotes
        .map((quote) => quote.date)
        .sort()
        .at(-1);
      if (!date) throw new ProviderFailure("Frankfurter has no rates");
      const fresh = quotes.filter((quote) => quote.date >= addDays(notAfterToday(date), -OLDEST_QUOTE_DAYS));
      const perUsd = {
        ...bundledRates.perUsd,
        ...Object.fromEntries(fresh.map(({ quote, rate }) => [quote, rate])),
      };
      return { value: { date, perUsd, source: SOURCE.label }, source: SOURCE };
    },
  });
  return fetched.ok
    ? { ...fetched, value: { ...fetched.value, date: notAfterToday(fetched.value.date) } }
    : fetched;
}
