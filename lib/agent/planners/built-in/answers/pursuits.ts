import { destinationFor } from "@/lib/atlas/guide/guide";
import { parkAt } from "@/lib/atlas/pursuits/parks";
import { reserveAt } from "@/lib/atlas/pursuits/reserves";
import { skiAreaAt } from "@/lib/atlas/pursuits/ski-areas";
import { estimated, pricingFor } from "@/lib/schedule/route/prices";
import { drivingByDate } from "@/lib/trip/day/driving";
import { formatDuration } from "@/lib/trip/basics/time";
import type { PursuitTopic } from "@/lib/trip/dialogue/topic";
import type { Place } from "@/lib/trip/basics/values";
import { bullets, paragraphs, plain, sentence } from "../../../wording/wording";
import { aboutTheTrip, type BuiltInAnswer, type Asked } from "./asked";

const ROUGH = "These are model-written figures: check them before you book.";

/** Those of these lines that the budget has. */
function inTheBudget({ trip, say }: Asked, ...names: string[]): string | false {
  const { categories = [], currency = "" } = trip?.budget ?? {};
  const lines = categories
    .filter(({ name }) => names.includes(name))
    .map(({ name, basis, ...total }) => `${name}: ${say.range({ total, currency })}. ${sentence(basis)}`);
  return lines.length > 0 && paragraphs("In your budget already, for the whole party:", bullets(lines));
}

function placesOf({ topic, brief }: Asked): Place[] {
  const places = topic.place ? [topic.place] : brief.stops.map(({ place }) => place);
  return places.filter(({ name }, at) => places.findIndex((other) => other.name === name) === at);
}

function moneyFor({ brief, live, say }: Asked, usd: number): string {
  return say.money(estimated(usd, pricingFor(brief, live)));
}

const dayOfYear = (day: string, { say }: Asked) => say.date(`2001-${day}`).replace(/^\S+ /, "");

function skiing(asked: Asked): string {
  const facts = placesOf(asked).flatMap((place) => {
    const area = skiAreaAt(place);
    if (!area) return [];
    const [from, to] = area.season.map((day) => dayOfYear(day, asked));
    return `**${plain(place.name)}.** A pass for ${area.slopes} is about ${moneyFor(asked, area.passUsd)} a day for an adult, and less for a child. The lifts usually run from ${from} to ${to}.`;
  });
  const lines = inTheBudget(asked, "Lift passes", "Ski hire");
  if (facts.length === 0 && !lines)
    return "This trip has no skiing, so it needs no lift pass. Name a resort, and I will plan the days and price the passes.";
  return paragraphs(
    "Everyone who skis or boards needs a lift pass, though children under about five usually go free. Passes and hire cost less online, ahead; lessons are extra, and fill up in school holidays.",
    ...facts,
    lines,
    ROUGH,
  );
}

function parkFees(asked: Asked): string {
  const facts = placesOf(asked).flatMap((place) => {
    const [reserve, park] = [reserveAt(place), parkAt(place)];
    const name = `**${plain(place.name)}.**`;
    if (reserve)
      return `${name} About ${moneyFor(asked, reserve.feeUsd)} a day for an adult from abroad, and ${moneyFor(asked, reserve.driveUsd)} for a seat on a guided drive. ${reserve.isSelfDriven ? "You may drive yourself." : "Drives are with a guide."} Ask whether your camp's rate includes them.`;
    return park
      ? `${name} About ${moneyFor(asked, park.feeUsd)} for ${park.isByCar ? "a car and all in it, for a week" : "an adult, for a day"}.`
      : [];
  });
  const lines = inTheBudget(asked, "Park fees", "Game drives");
  return facts.length > 0 || lines
    ? paragraphs(...facts, lines, ROUGH)
    : "I know of no park fee on this trip, though I only know those of the best-known parks and reserves. Each sight's own entry is in the budget.";
}

const NEED = {
  no: "You do not need one.",
  useful: "One is useful, though you can manage without.",
  needed: "You need one, or a driver.",
};

function car(asked: Asked): string {
  const facts = placesOf(asked).flatMap((place) => {
    const need = destinationFor(place)?.car ?? (skiAreaAt(place) && "no");
    return need ? `**${plain(place.name)}.** ${NEED[need]}` : [];
  });
  const lines = inTheBudget(asked, "Car hire", "Car and driver", "Fuel and tolls");
  return (
    paragraphs(
      lines ||
        (!!asked.trip && "This plan has no car. Say “we'll hire a car”, and I will plan and price it."),
      ...facts,
    ) || "I can tell you that once I know where you are going."
  );
}

const wheelTime = aboutTheTrip(({ items }, { say, topic }) => {
  const days = [...drivingByDate(items)].filter(([date]) => !topic.date || date === topic.date);
  if (days.length === 0)
    return `There is no driving${topic.date ? " that day" : " in this plan"}, beyond short hops.`;
  const times = days.map(([, { minutes }]) => minutes);
  const total = formatDuration(times.reduce((sum, minutes) => sum + minutes));
  return paragraphs(
    `About ${total} of driving${days.length > 1 ? ` in all, and ${formatDuration(Math.max(...times))} on the longest day` : ""}, without stops or short hops.`,
    bullets(
      days.map(([date, day]) => {
        const last = day.items.at(-1);
        return `${say.date(date)}: ${formatDuration(day.minutes)}, to ${(last?.to ?? last?.place)?.name}`;
      }),
    ),
  );
});

export const PURSUIT_ANSWERS: Record<PursuitTopic, BuiltInAnswer> = {
  skiing,
  "park-fees": parkFees,
  car,
  "wheel-time": wheelTime,
};
