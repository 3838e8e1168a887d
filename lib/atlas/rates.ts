import type { Rates } from "@/lib/trip/live-data";
import { atlasFile } from "./files";
import { SOURCES } from "./sources";

const rows = atlasFile("rates").rows();

export const bundledRates: Rates = {
  date: rows[0]?.[2] ?? "",
  perUsd: Object.fromEntries(rows.map(([currency = "", rate]) => [currency, Number(rate)])),
  source: SOURCES.rates.label,
};
