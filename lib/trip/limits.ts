import { daysBetween, formatDate } from "./basics/time";

/** The stated sizes. Anything past them is refused with the reason. */
export const LIMITS = {
  days: 180,
  /** From a stop to an airport that the traveller names for it. */
  gatewayKm: 400,
  stops: 20,
  travellers: 20,
  bookings: 200,
  /** In each list of wishes. */
  wishes: 100,
  breaks: 5,
  /** The other places that people set out from. */
  joiners: 6,
  workSpans: 20,
  delays: 40,
  ticks: 300,
  votes: 1000,
  expenses: 500,
  delayMinutes: 24 * 60,
  /** How often one batch of operations may have the trip planned again. */
  replans: 10,
  notes: 200,
  noteCharacters: 1000,
  messageCharacters: 20_000,
} as const;

/** Why no trip can run between two dates, where none can. Both dates count as days of it. */
export function conflictInDates(departDate?: string | null, returnDate?: string | null): string | undefined {
  if (!departDate || !returnDate) return undefined;
  const days = daysBetween(departDate, returnDate) + 1;
  if (days < 1)
    return `The return on ${formatDate(returnDate)} would be before the departure on ${formatDate(departDate)}.`;
  return days > LIMITS.days
    ? `A trip can last ${LIMITS.days} days at most, and this one is ${days}.`
    : undefined;
}
