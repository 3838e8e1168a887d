import { deflateSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";

/** One page, with each piece of text at its place in points from the top left. `padding` ends its content. */
export function pdfOf(pieces: [x: number, y: number, text: string][], padding = Buffer.alloc(0)): Buffer {
  const shown = pieces.map(
    ([x, y, text]) => `BT /F 10 Tf ${x} ${800 - y} Td (${text.replace(/[()\\]/g, "\\$&")}) Tj ET\n`,
  );
  const content = deflateSync(Buffer.concat([Buffer.from(shown.join(""), "latin1"), padding]), { level: 1 });
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
    `<</Length ${content.length}/Filter/FlateDecode>>stream\n${content.toString("latin1")}\nendstream`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF`, "latin1");
}

export const zipOf = (files: Record<string, string | Uint8Array>) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, content]) => [
          name,
          typeof content === "string" ? strToU8(content) : content,
        ]),
      ),
    ),
  );

export const passOf = (pass: object) => zipOf({ "pass.json": JSON.stringify(pass), "icon.png": "icon" });

export const HOTEL_TEXT = `Your booking is confirmed

Hotel Andorinha
Rua do Século 40, 1200-436 Lisbon, Portugal
Phone: +351 21 555 0142
Booking number: 7730184
Check-in: Friday 12 March 2027, from 15:00
Check-out: Tuesday 16 March 2027, until 11:00
Guests: 3 adults
Door code: 4471
Total: EUR 540.00
Free cancellation until 9 March 2027`;

export const FLIGHTS_PDF = pdfOf([
  [40, 40, "Your flight confirmation"],
  [400, 40, "Booking code"],
  [400, 54, "QW7RTZ"],
  ...[
    ["Date", "Flight", "From", "To", "Departs", "Arrives", "Seat"],
    ["12 Mar 2027", "TP 761", "Oslo (OSL)", "Lisbon", "09:00", "12:10", "12A"],
    ["16 Mar 2027", "TP 766", "Lisbon", "Oslo (OSL)", "18:50", "23:55", "7C"],
  ].flatMap((cells, row) =>
    cells.map((cell, column): [number, number, string] => [40 + column * 75, 100 + row * 16, cell]),
  ),
]);
