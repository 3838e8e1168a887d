import { Parser } from "htmlparser2";
import { parseLooseJson } from "../containers/loose-json";
import { giveWay } from "../give-way";
import { UnreadableFile } from "../reservation";

/** A schema.org object, from JSON-LD or microdata. */
export type Thing = Record<string, unknown>;

const VALUE_ATTRIBUTES = ["content", "datetime", "href", "src"];
/** Deeper than any real page. The parser's work for each tag grows with the depth. */
const DEEPEST = 512;
const LONGEST_TEXT = 2000;
/** Room for 200 reservations. Limited because parsing and walking JSON blocks the event loop. */
const MOST_MARKUP = 500_000;
/** What an item of microdata counts for, in characters of JSON. */
const ITEM_SIZE = 50;
const CHUNK = 16_384;

type Open = { scope?: Thing; read?: (text: string) => void; text: string };

function add(thing: Thing, name: string, value: unknown): void {
  const values = (thing[name] ??= []);
  if (Array.isArray(values)) values.push(value);
}

/** The JSON-LD blocks and microdata items of a page, and how many of its blocks are not JSON. */
export async function markupIn(
  html: string,
): Promise<{ roots: unknown[]; broken: number; tooDeep: boolean }> {
  const found = { roots: [] as unknown[], broken: 0, tooDeep: false };
  const open: Open[] = [];
  const reading: Open[] = [];
  let script: string[] | undefined;
  let size = 0;

  const parser = new Parser({
    onopentag(tag, attributes) {
      const outer = open.at(-1)?.scope;
      const element: Open = { scope: outer, text: "" };
      if (open.push(element) > DEEPEST) {
        found.tooDeep = true;
        parser.pause();
      }
      if (tag === "script" && /ld\+json/i.test(attributes.type ?? "")) script = [];
      const names = attributes.itemprop?.split(/\s+/, 5) ?? [];
      const give = (value: unknown) => {
        if (outer) for (const name of names) add(outer, name, value);
      };
      const value = VALUE_ATTRIBUTES.map((name) => attributes[name]).find((each) => each !== undefined);
      if ("itemscope" in attributes || "itemtype" in attributes) {
        size += ITEM_SIZE;
        // Without a prototype, since the page chooses the keys.
        element.scope = Object.assign(Object.create(null) as Thing, { "@type": attributes.itemtype });
        if (outer && names.length > 0) give(element.scope);
        else found.roots.push(element.scope);
      } else if (value !== undefined) give(value);
      else if (names.length > 0 && reading.length < 5) {
        element.read = give;
        reading.push(element);
      }
    },
    ontext(text) {
      script?.push(text);
      if (script) size += text.length;
      for (const element of reading) if (element.text.length < LONGEST_TEXT) element.text += text;
    },
    onclosetag() {
      const element = open.pop();
      if (element?.read) element.read(reading.pop()?.text ?? "");
      if (!script) return;
      try {
        if (found.broken < 100) found.roots.push(parseLooseJson(script.join("")));
      } catch {
        found.broken++;
      }
      script = undefined;
    },
  });
  for (let at = 0; at < html.length && !found.tooDeep; at += CHUNK) {
    parser.write(html.slice(at, at + CHUNK));
    if (size > MOST_MARKUP)
      throw new UnreadableFile(
        "It holds more than 500 kB of markup. Save only the confirmations of this trip.",
      );
    await giveWay();
  }
  parser.end();
  return found;
}
