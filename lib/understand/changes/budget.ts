import { findCountry } from "@/lib/atlas/countries";
import { formatMoney } from "@/lib/trip/basics/money";
import { partyOf } from "@/lib/trip/wishes/party";
import { nightsOf } from "@/lib/trip/wishes/trip-length";
import type { Money } from "@/lib/trip/basics/values";
import { count } from "@/lib/trip/wording/words";
import { meaningOf, type Token } from "../grammar/meaning";
import { cue, phrase } from "../grammar/rule";
import type { Reading, NamedSpot } from "../reading";
import { placesCalled } from "../spans/places/look-up";

/** A smaller bare number is no sum of money. */
const LEAST_BARE_SUM = 100;

const SUM = "(<money>|#) ,? (max|budget|or so)?";
const isSaidOfEach = cue(
  "after((we (can|will|could)? each|each of us|each (person|1)|everyone|<people> each) (not-before(<money>) _){0,7})",
);
const isPerPerson = (reading: Reading, index: number) =>
  isSaidOfEach(reading, index) ||
  /^\W*(max |or so |a day |per day )?(each\b(?! day)|pp\b|p\/p|(per|a) (person|head|adult|traveller)|(?<=\/ ?)(person|head)|apiece|for each)/i.test(
    reading.text.slice(reading.tokens[index]?.end).slice(0, 30),
  );
const isPerCouple = cue(`${SUM} (per|a|each|/) couple`);
const isPerDay = (reading: Reading, { token, index }: NamedSpot) =>
  /^\W*(pp |each |per person )?(daily|(per|a|each) day|\/ ?day)/i.test(
    reading.text.slice(token.end, token.end + 25),
  ) ||
  reading.symbolAt(index - 2) === "daily" ||
  reading.symbolAt(index - 3) === "daily";
const isPerNight = ({ text }: Reading, { token }: NamedSpot) =>
  /^\W*(each |pp |per (room|person) )?((per|a|each) night|night\b|nightly)/i.test(
    text.slice(token.end, token.end + 30),
  );
const excludesSome = phrase(
  "(not including|excluding|excl|not counting|plus|without|on top of) the? (flight*|hotel*|accommodation|airfare)|spending money",
);

/** The currency that a traveller from here counts in. With no origin yet, their clock tells where they are. */
function ownCurrencies({ brief, context }: Reading): string[] {
  const city = context.now.timeZoneId.split("/").at(-1)?.replaceAll("_", " ") ?? "";
  const home =
    brief.origin ?? (brief.alreadyThere ? brief.stops[0]?.place : undefined) ?? placesCalled(city)[0]?.place;
  return [brief.budget?.currency, home && findCountry(home.country)?.currency, "USD"].filter(
    (code) => code !== undefined,
  );
}

export function moneyAt(reading: Reading, token: Token): Money | undefined {
  const { amount, currencies } = meaningOf(token, "money") ?? {
    amount: Number(token.symbol),
    currencies: Array<string>(),
  };
  if (!(amount >= (token.meaning ? 0 : LEAST_BARE_SUM))) return undefined;
  const own = ownCurrencies(reading);
  const currency = own.find((code) => currencies.includes(code)) ?? currencies[0] ?? own[0];
  return currency ? { amount, currency } : undefined;
}

function setBudget(reading: Reading, spot: NamedSpot, { amount, currency }: Money): void {
  const { brief, before } = reading;
  const { token, index } = spot;
  const [nights, { size, adults }] = [nightsOf(brief), partyOf(brief)];
  const perDay = isPerDay(reading, spot);
  if ((perDay && nights === undefined) || excludesSome(reading.wordsOf(token.sentence)))
    return reading.wish(
      "otherWishes",
      reading.textOf(reading.tokens.slice(index, index + 4)).replace(/[.,].*(?<!\d)$/, ""),
    );
  const shares = isPerPerson(reading, index) ? size : isPerCouple(reading, index) ? Math.ceil(adults / 2) : 1;
  const days = perDay ? Math.max(1, (nights ?? 0) + 1) : 1;
  const budget = { amount: amount * shares * days, currency };
  if (!(budget.amount > 0))
    return reading.doubt({
      about: "budget",
      text: `I can't plan to a budget of ${token.text}. How much can you spend in all?`,
    });
  const said = meaningOf(token, "money")?.currencies ?? [];
  const times = [
    shares > 1 && count(shares, shares === size ? "traveller" : "couple"),
    perDay && `${days} days`,
  ].filter(Boolean);
  if (times.length > 0)
    reading.assume(`For ${times.join(" and ")}, that is a budget of ${formatMoney(budget)} in all.`);
  else if (
    said.length !== 1 &&
    currency !== before.budget?.currency &&
    !(said.length > 0 && currency === "USD")
  )
    reading.assume(`I took the budget to be in ${currency}.`);
  reading.set({ budget }, token);
}

/** A price goes to the booking that was just made, or to the only one that lacks it. */
function recordPrice(reading: Reading, { index, token }: NamedSpot, { amount, currency }: Money): void {
  const { bookings = [] } = reading.brief;
  const unpriced = bookings.filter((booking) => !booking.price);
  const made =
    unpriced.find(({ id }) => !reading.before.bookings?.some((old) => old.id === id)) ??
    (unpriced.length === 1 ? unpriced[0] : undefined);
  if (!made) return void reading.unused.push(token.text);
  const price = {
    amount: amount * (isPerPerson(reading, index) ? partyOf(reading.brief).size : 1),
    currency,
  };
  reading.set({ bookings: bookings.map((booking) => (booking === made ? { ...booking, price } : booking)) });
  reading.assume(`I took ${formatMoney(price)} as what you paid, and not as your budget.`);
}

/** Settles the budget's currency and total, once the origin, the party and the dates are known. */
export function changeBudget(reading: Reading): void {
  const { budget } = reading.brief;
  const sums = reading.having("budget", "raise", "lower", "paid").flatMap((spot) => {
    const money = moneyAt(reading, spot.token);
    return money ? { ...spot, money } : [];
  });
  for (const paid of sums.filter(({ token }) => token.role === "paid"))
    recordPrice(reading, paid, paid.money);
  // "Ideally 2000, and 2500 at most".
  const limit = sums.findLast((spot) => spot.token.role === "budget" && !isPerNight(reading, spot));
  const step = sums.find(({ token }) => token.role === "raise" || token.role === "lower");
  if (limit) setBudget(reading, limit, limit.money);
  else if (step && budget?.currency === step.money.currency) {
    const amount = budget.amount + (step.token.role === "raise" ? step.money.amount : -step.money.amount);
    if (amount > 0) reading.set({ budget: { ...budget, amount } }, step.token);
  } else if (reading.means("no_budget")) reading.set({ budget: undefined });
}
