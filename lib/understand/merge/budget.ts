import { findCountry } from "@/lib/atlas/countries";
import { formatMoney } from "@/lib/trip/money";
import { partyOf } from "@/lib/trip/party";
import type { Money } from "@/lib/trip/values";
import { count } from "@/lib/trip/words";
import type { Gap, Reading } from "../reading";
import { nightsOf } from "@/lib/trip/trip-length";

const MOST = 1e12;
const PAID = /\b(booked|bought|paid|(got|found) (\w+ )?(flights?|tickets?|hotel|room))\b/i;
const LIMITED = /\b(budget|spend|left|max|under|afford|have|rest|everything|all in)\b/i;

/** "Booked the hotel, £600" is no budget. In a first message, only the words of its own clause count. */
function isAPricePaid({ text, trip }: Reading, { start, end }: Gap): boolean {
  const breaks = trip ? /[.;!?\n]\s/ : /[.,;!?\n]\s| and | but /;
  const [lead = "", tail = ""] = [
    text.slice(0, start).split(breaks).at(-1),
    text.slice(end).split(breaks)[0],
  ];
  const paid = PAID.exec(lead);
  return !!paid && !LIMITED.test(lead.slice(paid.index) + tail);
}

function recordPrice(reading: Reading, price: Money, written: string): void {
  const { bookings = [] } = reading.brief;
  const unpriced = bookings.filter((booking) => !booking.price);
  const made =
    bookings.find((booking) => !reading.before.bookings?.includes(booking)) ??
    (unpriced.length === 1 ? unpriced[0] : undefined);
  if (!made || !(price.amount <= MOST)) return void reading.unused.push(written);
  reading.set({ bookings: bookings.map((booking) => (booking === made ? { ...booking, price } : booking)) });
  reading.assume(`I took ${formatMoney(price)} as what you paid, and not as your budget.`);
}

/** Settles the budget's currency and total, once the origin, the party and the dates are known. */
export function mergeBudget(reading: Reading): void {
  const { spending, brief } = reading;
  if (!spending) return;
  const home = brief.origin ?? (brief.alreadyThere ? brief.stops[0]?.place : undefined);
  const own = [brief.budget?.currency, home && findCountry(home.country)?.currency].filter(
    (code) => code !== undefined,
  );
  const { currencies, token } = spending;
  const currency =
    currencies.length === 0 ? own[0] : (own.find((code) => currencies.includes(code)) ?? currencies[0]);
  const gap = { start: token.start, end: token.end };
  const written = reading.text.slice(gap.start, gap.end);
  if (!currency) {
    const choices = ["USD", "EUR", "GBP"].map((code) => `${spending.amount} ${code}`);
    return reading.doubt({
      about: "currency",
      text: `Which currency is the budget of ${written} in?`,
      choices,
      gap,
    });
  }

  if (isAPricePaid(reading, gap)) {
    const amount = spending.amount * (spending.perPerson ? partyOf(brief).size : 1);
    return recordPrice(reading, { amount, currency }, written);
  }

  const nights = nightsOf(brief);
  if (spending.perDay && nights === undefined) return reading.add("otherWishes", `${written} a day`);
  const { size, adults } = partyOf(brief);
  const shares = spending.perPerson ? size : spending.perCouple ? Math.ceil(adults / 2) : 1;
  const days = spending.perDay ? Math.max(1, (nights ?? 0) + 1) : 1;
  const budget = { amount: spending.amount * shares * days, currency };
  if (!(budget.amount > 0 && budget.amount <= MOST)) {
    return reading.doubt({
      about: "budget",
      text: `I can't plan to a budget of ${written}. How much can you spend in all?`,
    });
  }
  const isGuessed =
    currencies.length === 0 ||
    (currencies.length > 1 && !(currency === "USD" && own.every((code) => code === "USD")));
  if (spending.perPerson || spending.perCouple || spending.perDay) {
    const times = [
      spending.perPerson && count(shares, "traveller"),
      spending.perCouple && count(shares, "couple"),
      spending.perDay && `${days} days`,
    ];
    reading.assume(
      `For ${times.filter(Boolean).join(" and ")}, that is a budget of ${formatMoney(budget)} in all.`,
    );
  } else if (isGuessed && currency !== reading.before.budget?.currency) {
    reading.assume(`I took the budget to be in ${currency}.`);
  }
  reading.set({ budget });
}
