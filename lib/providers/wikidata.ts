import { z } from "zod";
import { consult } from "./consult";
import type { Fetched, ProviderContext } from "./provider";
import { askWiki, MOST_TITLES, wikimedia } from "./wikimedia";

const SOURCE = { label: "Wikidata (CC0)", url: "https://www.wikidata.org/" };

const replySchema = z.object({
  // For an entity with no links, `sitelinks` is missing or an empty array.
  entities: z.record(z.string(), z.object({ sitelinks: z.record(z.string(), z.unknown()).catch({}) })),
});

/** How many Wikimedia sites have a page on each item: the best free measure of fame. */
export function fetchFame(
  items: string[],
  context: ProviderContext,
): Promise<Fetched<Record<string, number>>> {
  const { settings } = context;
  const ids = [...new Set(items)].slice(0, MOST_TITLES).join("|");
  return consult(wikimedia("Wikidata", settings.WIKIDATA_URL, settings, "extras"), context, {
    key: `fame:${ids}`,
    schema: z.record(z.string(), z.number()),
    keepSeconds: 30 * 86_400,
    async ask(request) {
      const { entities } = await askWiki(
        request,
        "Wikidata",
        { action: "wbgetentities", props: "sitelinks", ids },
        replySchema,
      );
      const counts = Object.entries(entities).map(
        ([id, { sitelinks }]) => [id, Object.keys(sitelinks).length] as const,
      );
      return { value: Object.fromEntries(counts), source: SOURCE };
    },
  });
}
