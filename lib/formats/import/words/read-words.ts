import { giveWay } from "../give-way";
import { CANCELLED, type ImportContext, type Found, type Reservation } from "../reservation";
import { priceIn } from "./details";
import { findingsIn } from "./findings";
import type { Letter } from "./letter";
import { type Page, pageOf } from "./page";
import { doubtsOfReference, labelledReference, likeliest } from "./references";

/** The bookings on a page, with the page itself. */
export type Words = Found & { page: Page };

/** The bookings in a confirmation's words, whoever sent it and whichever container it came in. */
export async function readWords(letter: Letter, context: ImportContext): Promise<Words> {
  const page = pageOf(letter, context);
  await giveWay();
  const { sheet, statuses, people, references } = page;
  const reference = labelledReference(references);
  const isVouched =
    !!reference ||
    statuses.has("confirmed") ||
    statuses.has("assured") ||
    statuses.has("changed") ||
    statuses.has("cancelled");
  const findings = statuses.has("advertised") && !isVouched ? [] : await findingsIn(page);
  const isPackage = new Set(findings.map(({ kind }) => kind)).size > 1;
  const standing: [boolean, string][] = [
    [statuses.has("pending"), "It may not be confirmed yet."],
    [
      statuses.has("undone") && !statuses.has("cancelled") && !statuses.has("changed"),
      "It may have been cancelled.",
    ],
    [!isVouched, "The file has no reference, and does not say that anything is booked."],
    [
      statuses.has("cancelled") && statuses.has("changed"),
      "The file speaks of both a cancellation and a change.",
    ],
    [
      statuses.has("changed") &&
        findings.length > 1 &&
        new Set(findings.map(({ from, title }) => from?.name ?? title)).size < findings.length,
      "The file gives a change, and this may be what held before it.",
    ],
  ];
  const reservations = findings.map(({ section, doubts, ...finding }, index): Reservation => ({
    ...finding,
    people,
    source: "words",
    isChange: statuses.has("changed"),
    reference: likeliest(references, isPackage ? section : undefined)?.code,
    price: index === 0 ? priceIn(sheet) : undefined,
    refused: statuses.has("cancelled") && !statuses.has("changed") ? CANCELLED : undefined,
    doubts: [
      ...doubts,
      ...(isPackage ? [] : doubtsOfReference(sheet, likeliest(references), references)),
      ...standing.flatMap(([holds, reason]) => (holds ? [{ about: "The confirmation", reason }] : [])),
    ],
  }));
  const callsOff = reference && reservations.length === 0 && statuses.has("cancelled") ? [reference] : [];
  return { reservations, unread: [], callsOff, page };
}
