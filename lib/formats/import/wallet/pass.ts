import { z } from "zod";
import { decodeText } from "../containers/decode";
import type { ArchiveEntry } from "../containers/archive";
import { parseLooseJson } from "../containers/loose-json";
import { UnreadableFile } from "../reservation";

const MOST_BYTES = 200_000;

/** Issuers fill these in loosely, so a part that is not as Apple describes it is passed over. */
const text = z
  .union([z.string(), z.number().transform(String)])
  .optional()
  .catch(undefined);
const listOf = <Each extends z.ZodType>(each: Each) => z.array(each).max(60).default([]).catch([]);
const fields = listOf(z.object({ key: text, label: text, value: text, currencyCode: text }));
const style = z
  .object({
    transitType: text,
    headerFields: fields,
    primaryFields: fields,
    secondaryFields: fields,
    auxiliaryFields: fields,
    backFields: fields,
  })
  .optional()
  .catch(undefined);
const barcode = z.object({ message: text });
const dateInfo = z.object({ date: text }).optional().catch(undefined);

const passSchema = z.object({
  description: text,
  organizationName: text,
  serialNumber: text,
  relevantDate: text,
  expirationDate: text,
  relevantDates: listOf(z.object({ date: text, startDate: text })),
  voided: z.boolean().optional().catch(undefined),
  barcode: barcode.optional().catch(undefined),
  barcodes: listOf(barcode),
  locations: listOf(
    z.object({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) }),
  ),
  boardingPass: style,
  eventTicket: style,
  generic: style,
  semantics: z
    .object({
      eventName: text,
      venueName: text,
      eventStartDate: text,
      eventStartDateInfo: dateInfo,
      eventEndDate: text,
      confirmationNumber: text,
      currentDepartureDate: text,
      originalDepartureDate: text,
      currentArrivalDate: text,
      originalArrivalDate: text,
      seats: listOf(z.object({ seatNumber: text, seatRow: text, seatSection: text })),
    })
    .optional()
    .catch(undefined),
});

export type WalletPass = z.infer<typeof passSchema> & { translate: (key: string) => string };

/** A pass's `pass.json`, with the English of its labels where it comes in several languages. */
export async function openPass(entries: ArchiveEntry[]): Promise<WalletPass | undefined> {
  const json = entries.find(({ name }) => /(?:^|\/)pass\.json$/.test(name));
  if (!json) return undefined;
  const tables = entries.filter(
    ({ name, bytes }) => name.endsWith("pass.strings") && bytes.length < MOST_BYTES,
  );
  const table = tables.find(({ name }) => /\ben[._-]/.test(name)) ?? tables[0];
  const pairs = table
    ? (await decodeText(table.bytes)).matchAll(/^"([^"\n]{1,200})" ?= ?"([^"]{0,2000})"/gm)
    : [];
  const strings = new Map([...pairs].map(([, key, value = ""]) => [key, value.replaceAll("\\n", "\n")]));
  try {
    if (json.bytes.length > MOST_BYTES) throw new RangeError();
    const pass = passSchema.parse(parseLooseJson(await decodeText(json.bytes)));
    return { ...pass, translate: (key) => strings.get(key) ?? key };
  } catch {
    throw new UnreadableFile("The wallet pass is damaged. Download it again.");
  }
}
