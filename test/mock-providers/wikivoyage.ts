import { positionOf } from "@/lib/providers/wikivoyage/article";
import { distanceKm } from "@/lib/trip/basics/geo";
import { ARTICLES } from "./articles";
import type { MockService } from "./service";

const errorBody = (info: string) => ({ error: { code: "internal_api_error", info } });

function titlesNear(query: URLSearchParams): string[] {
  const [lat = 0, lon = 0] = query.get("ggscoord")?.split("|").map(Number) ?? [];
  return [...ARTICLES].flatMap(([title, text]) => {
    const position = positionOf({ title, text });
    return position && distanceKm(position, { lat, lon }) * 1000 <= Number(query.get("ggsradius"))
      ? [title]
      : [];
  });
}

export const wikivoyage: MockService = {
  answer({ query }) {
    const titles = query.get("titles")?.split("|") ?? titlesNear(query);
    if (titles.length > 50) return { body: { error: { code: "toomanyvalues", info: "The limit is 50." } } };
    const pages = titles.map((title) => {
      const content = ARTICLES.get(title);
      return content
        ? { ns: 0, title, revisions: [{ slots: { main: { contentmodel: "wikitext", content } } }] }
        : { ns: 0, title, missing: true };
    });
    return { body: { batchcomplete: true, ...(pages.length > 0 && { query: { pages } }) } };
  },
  empty: () => ({ batchcomplete: true }),
  errorBody,
  // Without an address in the User-Agent, Wikimedia allows a twentieth as many.
  allowanceLeft: (requests) =>
    (/@|https?:/.test(String(requests.at(-1)?.headers["user-agent"])) ? 200 : 10) - requests.length,
};
