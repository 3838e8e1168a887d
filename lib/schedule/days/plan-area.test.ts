import { expect, test } from "vitest";
import { framesOf } from "@/lib/trip/day/frame";
import { briefFor, context } from "@/test/trips/briefs";
import { planTrip } from "../plan-trip";
import { candidatesAt } from "./candidates";
import { openArea } from "./open-area";
import { passesFor } from "./plan-area";
import { settingFor } from "./start-day";

test("no pass changes the days that it is given, so each gives the same result twice", () => {
  const brief = briefFor(["Barcelona"], "2027-06-05", "2027-06-16", { interests: ["beaches"] });
  const candidates = candidatesAt(brief.stops[0].place, brief);
  candidates[9].wish = { name: candidates[9].draft.title };
  const frames = framesOf(brief, planTrip(brief, context).sojourns);
  const area = {
    days: frames.map((frame) => ({ frame, booked: [] })),
    candidates,
    hasSights: true,
    skipped: new Set(),
    orphans: [],
  };
  const { days, supply } = openArea(area, settingFor(brief));
  const outline = (all) => all.map(({ quota, visits }) => [quota, ...visits.map(({ id }) => id)]);

  const planned = passesFor(days, supply).reduce((given, pass) => {
    for (const day of given) [day, day.visits, day.fixed, day.meals].forEach(Object.freeze);
    const result = pass(Object.freeze(given), supply);
    expect(outline(pass(given, supply)), pass.name).toEqual(outline(result));
    return result;
  }, days);
  expect(outline(planned).flat()).toContain(candidates[9].draft.id);
});
