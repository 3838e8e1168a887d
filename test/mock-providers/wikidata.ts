import type { MockService } from "./service";
import { wikivoyage } from "./wikivoyage";

/** Item Q7 has pages on seven sites. */
function entity(id: string) {
  const sites = Array.from({ length: Math.min(300, Number(id.slice(1))) }, (_, index) => `l${index}wiki`);
  return {
    type: "item",
    id,
    sitelinks: Object.fromEntries(sites.map((site) => [site, { site, title: id, badges: [] }])),
  };
}

export const wikidata: MockService = {
  answer({ query }) {
    const ids = query.get("ids")?.split("|") ?? [];
    if (ids.some((id) => !/^Q[1-9]\d*$/.test(id))) return { body: { error: { code: "no-such-entity" } } };
    return { body: { entities: Object.fromEntries(ids.map((id) => [id, entity(id)])), success: 1 } };
  },
  empty: () => ({ entities: {}, success: 1 }),
  errorBody: (message) => wikivoyage.errorBody(message),
};
