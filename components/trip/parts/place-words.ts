import type { Place } from "@/lib/trip/basics/values";

/** In English, like the atlas's names for towns and regions. */
export const countryName = (code: string) => new Intl.DisplayNames("en", { type: "region" }).of(code);

/** "Portland, Oregon, United States". A region that only repeats the town is left out. */
export const fullName = ({ name, region, country }: Place) =>
  [...new Set([name, region?.includes(name) ? undefined : region, countryName(country)])]
    .filter(Boolean)
    .join(", ");
