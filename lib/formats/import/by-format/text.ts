import { giveWay } from "../give-way";
import type { Found } from "../reservation";
import type { Walk } from "../walk";
import { flightsInCode } from "../wallet/boarding-code";
import type { Letter } from "../words/letter";
import { readWords } from "../words/read-words";

export async function readText(letter: Letter, walk: Walk): Promise<Found> {
  await giveWay();
  const sent = letter.sent ?? walk.sent;
  walk.shown.push([letter.subject, sent && `Sent: ${sent}`, letter.text].filter(Boolean).join("\n"));
  const { reservations, unread, callsOff } = await readWords({ ...letter, sent }, walk.context);
  if (reservations.length > 0) return { reservations, unread, callsOff };
  const doubts = [{ about: "The departure", reason: "A boarding code gives the day, and no time." }];
  const coded = flightsInCode(letter.text, sent ?? walk.context.today).map((flight) => ({
    ...flight,
    doubts,
  }));
  return { reservations: coded, unread, callsOff };
}
