import { addDays } from "@/lib/trip/basics/time";
import type { MockService } from "./service";

const errorBody = (message: string) => ({ message });
const PER_USD = { EUR: 0.8, GBP: 0.5, JPY: 100, XAU: 0.0003 };

export const frankfurter: MockService = {
  answer({ path, query }, { today }) {
    if (path !== "/v2/rates" || query.get("base")?.toUpperCase() !== "USD")
      return { status: 404, body: errorBody("not found") };
    // Some central banks publish a day ahead.
    const dateOf = (quote: string) => (quote === "JPY" ? addDays(today, 1) : today);
    return {
      body: Object.entries(PER_USD).map(([quote, rate]) => ({
        date: dateOf(quote),
        base: "USD",
        quote,
        rate,
      })),
    };
  },
  empty: () => [],
  errorBody,
};
