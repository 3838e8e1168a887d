import { findCountry } from "@/lib/atlas/countries";
import { fittedRoutes, type FittedRoute } from "@/lib/schedule/classic-routes";
import type { Brief } from "@/lib/trip/brief";
import { placeKey } from "@/lib/trip/basics/geo";
import { ask, type Choice, type Question } from "@/lib/trip/dialogue/question";
import type { State } from "@/lib/trip/state";
import { daysBetween, localDate } from "@/lib/trip/basics/time";
import { count, listOf } from "@/lib/trip/wording/words";
import type { AgentRun } from "../../agent-run";
import { hear } from "../../dialogue/hear";
import { paragraphs, plain, section } from "../../wording/wording";

export const ROUTE = "route";
const MOST_CHOICES = 5;

const namesOf = ({ stops }: FittedRoute) => [...new Set(stops.map(({ place }) => place.name))];
export const routeInWords = (fitted: FittedRoute) => `${fitted.route.name}: ${listOf(namesOf(fitted))}`;

const isNewRoute = ({ history: { state, stateBeforeTurn: before } }: AgentRun) =>
  !before.trip || before.brief?.classicRoute?.name !== state.brief?.classicRoute?.name;

function stopsInWords({ stops }: FittedRoute, { trip }: State): string[] {
  return (trip?.sojourns ?? []).flatMap(({ place, arrive, leave }) => {
    const stop = stops.find((each) => placeKey(each.place) === placeKey(place));
    const nights = count(daysBetween(localDate(arrive), localDate(leave)), "night");
    return stop ? `${place.name}, ${nights}: ${stop.why}` : [];
  });
}

/** Which route a new trip follows, whose choice that was, and why each stop is on it. */
export function routeText(run: AgentRun): string | undefined {
  const { state } = run.history;
  const { brief } = state;
  if (!brief?.classicRoute || !isNewRoute(run)) return undefined;
  const { area, name, isChosen } = brief.classicRoute;
  const fitted = fittedRoutes(area, brief).find(({ route }) => route.name === name);
  if (!fitted) return undefined;
  const { suits, stops } = fitted.route;
  const suited = suits.filter((suit) => brief.interests?.includes(suit));
  const left = stops
    .map(({ place }) => place.name)
    .filter((each) => !namesOf(fitted).includes(each) && each !== brief.origin?.name);
  return paragraphs(
    !isChosen &&
      `The stops are my choice: a classic route from my model-written guide${suited.length > 0 ? `, picked for ${listOf(suited)}` : ""}.`,
    section(plain(fitted.route.name), stopsInWords(fitted, state)),
    left.length > 0 && `With more time, it also takes in ${plain(listOf(left))}.`,
  );
}

/** The area that a question about routes is about: the country that it names, or else the trip's. */
export function routesArea({ classicRoute, stops }: Brief, country?: string): string | undefined {
  const nameOf = (code = "") => findCountry(code)?.name;
  return nameOf(country) ?? classicRoute?.area ?? nameOf(stops[0]?.place.country);
}

function choicesFor(area: string, brief: Brief): Choice[] {
  const kept = brief.classicRoute?.area === area && brief.classicRoute;
  return fittedRoutes(area, brief)
    .filter(({ route }) => route.name !== brief.classicRoute?.name)
    .slice(0, MOST_CHOICES)
    .map((fitted) => ({
      label: routeInWords(fitted),
      operations: [
        {
          op: "update_brief",
          changes: { classicRoute: { ...kept, area, name: fitted.route.name, isChosen: true } },
        },
      ],
    }));
}

/** The other routes, offered once with a route that we chose, and again when they are asked for. */
export function routeQuestion(run: AgentRun): Question | undefined {
  const { brief } = run.history.state;
  const asked = hear(run).asks.find(({ about }) => about === "routes");
  const isOurs = brief?.classicRoute && !brief.classicRoute.isChosen && isNewRoute(run);
  const area = brief && (asked || isOurs) && routesArea(brief, asked?.country);
  const choices = brief && area ? choicesFor(area, brief) : [];
  return choices.length > 0
    ? ask(ROUTE, "Would you rather take another route?", [
        ...choices,
        { label: "Keep this route", operations: [] },
      ])
    : undefined;
}
