import { Readable } from "node:stream";
import { parse } from "csv-parse";
import { Parser } from "htmlparser2";
import { z } from "zod";
import { LIMITS } from "@/lib/trip/limits";
import type { SavedPlace } from "@/lib/trip/facts/import-reading";
import { oneLine } from "../../one-line";
import { giveWay } from "../give-way";
import { type Found, UnreadableFile } from "../reservation";

const CHUNK = 16_384;
const DEEPEST = 100;
const MOST_PLACES = 5 * LIMITS.wishes;
const MOST_JSON = 600_000;
const NAME_COLUMN = /^(?:title|name|place|titel|titre|t[ií]tulo|titolo|naam|nom|nombre|nome)$/i;
/** A link to Google Maps holds the place itself after "!3d", and otherwise perhaps where the map was centred. */
const IN_LINK = [
  /!3d(-?[\d.]+)!4d(-?[\d.]+)/,
  /(?:@|\/search\/|[?&](?:q|query|ll)=)(-?\d+\.\d+),\+?(-?\d+\.\d+)/,
];

type Row = { name?: string; lat?: string | number; lon?: string | number };

function foundOf(rows: Row[]): Found {
  const places = new Map<string, SavedPlace>();
  let nameless = 0;
  for (const row of rows) {
    const name = oneLine(row.name?.slice(0, 200) ?? "");
    const [lat = NaN, lon = NaN] = [row.lat, row.lon].map((value) =>
      Number(
        String(value ?? "")
          .trim()
          .replace(",", ".") || NaN,
      ),
    );
    const place = {
      name,
      ...(Math.abs(lat) <= 90 && Math.abs(lon) <= 180 && (lat !== 0 || lon !== 0) && { lat, lon }),
    };
    if (name) places.set(JSON.stringify(place), place);
    else nameless++;
  }
  if (places.size === 0)
    throw new UnreadableFile("It holds no place with a name. Tracks and routes are not read.");
  const unread = nameless > 0 ? [{ what: `${nameless} of its places`, reason: "A place needs a name." }] : [];
  return { reservations: [], unread, places: [...places.values()] };
}

function checkPlaces(rows: Row[]): void {
  if (rows.length > MOST_PLACES)
    throw new UnreadableFile(`It holds more than ${MOST_PLACES} places. Save only the list for this trip.`);
}

/** The points of a KML file, or the waypoints of a GPX file. */
export async function readMapFile(xml: string): Promise<Found> {
  const rows: Row[] = [];
  const path: string[] = [];
  let [row, text]: [Row | undefined, string] = [undefined, ""];
  const parser = new Parser(
    {
      onopentag(name, { lat, lon }) {
        const tag = name.replace(/^.*:/, "").toLowerCase();
        if (path.push(tag) > DEEPEST) throw new UnreadableFile("Its tags are nested too deeply.");
        if (tag === "placemark" || tag === "wpt") row = { lat, lon };
        if (tag === "linestring" || tag === "polygon" || tag === "track") row = undefined;
        text = "";
      },
      ontext(more) {
        if (text.length < 1000) text += more.slice(0, 1000);
      },
      onclosetag() {
        const [tag, parent] = [path.pop(), path.at(-1)];
        if (!row) return;
        if (tag === "name" && (parent === "placemark" || parent === "wpt")) row.name = text;
        if (tag === "coordinates") [row.lon, row.lat] = text.split(",");
        if (tag !== "placemark" && tag !== "wpt") return;
        rows.push(row);
        row = undefined;
      },
    },
    { xmlMode: true },
  );
  for (let at = 0; at < xml.length; at += CHUNK) {
    parser.write(xml.slice(at, at + CHUNK));
    checkPlaces(rows);
    await giveWay();
  }
  if (path.length > 0) throw new UnreadableFile("It is cut off before its end. Download it again.");
  return foundOf(rows);
}

/** The header of a table of places, which may stand under a list's description. */
export function headerOfPlaces(head: string): { line: number; delimiter: string } | undefined {
  for (const [line, text] of head.split(/\r\n?|\n/, 8).entries()) {
    for (const delimiter of [",", ";", "\t"]) {
      const cells = text.split(delimiter).map((cell) => cell.replaceAll('"', "").trim());
      if (
        cells.some((cell) => NAME_COLUMN.test(cell)) &&
        cells.some((cell) => /^(?:url|link|lat(?:itude)?|wkt)$/i.test(cell))
      )
        return { line, delimiter };
    }
  }
  return undefined;
}

/** A list as Google Takeout saves it, or any table with names and a link or coordinates. */
export async function readPlacesTable(text: string): Promise<Found> {
  const { line = 0, delimiter = "," } = headerOfPlaces(text.slice(0, CHUNK)) ?? {};
  const table = text.replace(new RegExp(`^(?:.*(?:\\r\\n?|\\n)){${line}}`), "");
  async function* chunks() {
    for (let at = 0; at < table.length; at += CHUNK) {
      yield table.slice(at, at + CHUNK);
      await giveWay();
    }
  }
  const options = {
    delimiter,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    trim: true,
    max_record_size: 20_000,
  };
  const rows: Row[] = [];
  let header: string[] | undefined;
  try {
    for await (const cells of Readable.from(chunks()).pipe(
      parse({ ...options, record_delimiter: ["\r\n", "\n", "\r"] }),
    ) as AsyncIterable<string[]>) {
      const cell = (name: RegExp) => cells[header?.findIndex((each) => name.test(each)) ?? -1];
      const [, lat, lon] =
        IN_LINK.map((form) => form.exec(cell(/^(?:url|link)$/i) ?? "")).find(Boolean) ?? [];
      const [, x, y] = /^POINT \((\S+) (\S+)\)/.exec(cell(/^wkt$/i) ?? "") ?? [];
      if (header && cells.some(Boolean) && cells.join() !== header.join())
        rows.push({
          name: cell(NAME_COLUMN),
          lat: cell(/^lat(?:itude)?$/i) ?? lat ?? y,
          lon: cell(/^(?:lon|lng|long(?:itude)?)$/i) ?? lon ?? x,
        });
      header ??= cells;
      checkPlaces(rows);
    }
  } catch (error) {
    throw error instanceof UnreadableFile
      ? error
      : new UnreadableFile("The table is damaged: a quotation mark is left open, or a row is too long.");
  }
  return foundOf(rows);
}

const named = z.object({ name: z.string().optional(), Title: z.string().optional() });
const geoJsonSchema = z.object({
  features: z.array(
    z.object({
      geometry: z
        .object({ coordinates: z.array(z.number()) })
        .optional()
        .catch(undefined),
      properties: named
        .extend({ location: named.optional().catch(undefined) })
        .optional()
        .catch(undefined),
    }),
  ),
});

/** Starred places, which Google Takeout saves as GeoJSON. */
export function readGeoJson(text: string): Found {
  if (text.length > MOST_JSON)
    throw new UnreadableFile("The list is too long. Save only the places of this trip.");
  let features;
  try {
    ({ features } = geoJsonSchema.parse(JSON.parse(text)));
  } catch {
    throw new UnreadableFile("It is not valid GeoJSON.");
  }
  const rows = features.map(({ geometry, properties }) => {
    const [lon, lat] = geometry?.coordinates ?? [];
    return { name: properties?.location?.name ?? properties?.name ?? properties?.Title, lat, lon };
  });
  checkPlaces(rows);
  return foundOf(rows);
}
