import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { ToolCallView } from "./tool-call";

const sources = [{ label: "A source" }];
const day = { date: "2027-03-12", basis: "forecast", highC: 19, lowC: 11, rainChance: 0.2 };

test.each([
  [
    "fetch_weather",
    { sources, stops: [{ place: "Lisbon", days: [day] }] },
    /Lisbon.*19°C.*20% rain.*A source/,
  ],
  ["fetch_rates", { sources, rates: [{ from: "EUR", to: "NOK", rate: 11.456 }] }, /1 EUR = 11.46 NOK/],
  [
    "fetch_offers",
    { sources, searches: [{ from: "OSL", to: "LIS", date: day.date, offers: 1 }] },
    /OSL to LIS.*1 offer/,
  ],
  [
    "find_sights",
    { sources, notes: ["No answer came."], stops: [{ place: "Bodø", sights: [], known: 0 }] },
    /no sights listed yet.*No answer came/,
  ],
  ["fetch_roads", { sources, drives: [{ from: "Bath", to: "York", minutes: 240 }] }, /Bath to York.*4 h/],
  [
    "fetch_trains",
    { sources, searches: [{ from: "Bath", to: "York", date: day.date, trains: 9 }] },
    /9 trains/,
  ],
  ["update_brief", { brief: { adults: 2 } }, /^Noted your wishes$/],
  ["find_legs", { error: "No route." }, /did not work: No route/],
  ["tides", { highAt: "09:00" }, /Called tides.*High at: 09:00/],
])("a result of %s is shown in words", (name, result, words) => {
  const call = { kind: "toolCall", id: "1", name, args: "{}", result: JSON.stringify(result) };
  const html = renderToStaticMarkup(<ToolCallView call={call} working={false} folded={false} />);
  expect(html.replace(/<[^>]*>/g, "")).toMatch(words);
});
