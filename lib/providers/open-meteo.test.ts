import { expect, test } from "vitest";
import { resolvePlace } from "@/lib/atlas/resolve-place";
import { TODAY, mockProvidersForEachTest } from "@/test/mock-providers/fixture";
import { fetchTypicalWeather, fetchWeather } from "./open-meteo";

const mock = mockProvidersForEachTest();
const stay = (from, to) => ({ place: resolvePlace("Leeds").place, from, to, today: TODAY });

test("the forecast covers the days that it reaches, and one request serves any dates", async () => {
  const { value } = await fetchWeather(stay("2027-01-15", "2027-01-25"), mock().context());
  expect(value.map(({ date }) => date)).toEqual(["2027-01-15", "2027-01-16", "2027-01-17"]);
  expect(value[0]).toMatchObject({ basis: "forecast", highC: 21, lowC: 12, rainChance: 0.9 });
  expect((await fetchWeather(stay("2027-01-03", "2027-01-04"), mock().context())).value).toHaveLength(2);
  expect(mock().requests).toHaveLength(1);
});

test("no forecast is asked for beyond its reach", async () => {
  expect(await fetchWeather(stay("2027-01-18", "2027-01-20"), mock().context())).toMatchObject({ ok: false });
  expect(mock().requests).toEqual([]);
});

test("a missing value is unknown, and never zero", async () => {
  const daily = {
    time: ["2027-01-02", "2027-01-03"],
    temperature_2m_max: [5, null],
    temperature_2m_min: [0, 1],
    precipitation_probability_max: [null, 20],
  };
  mock().behave("open-meteo", { body: { daily } });
  const { value } = await fetchWeather(stay("2027-01-02", "2027-01-03"), mock().context());
  expect(value).toEqual([
    { date: "2027-01-02", basis: "forecast", highC: 5, lowC: 0, source: expect.any(String) },
  ]);
});

test.each([
  ["2027-06-14", "2027-06-16"],
  ["2027-12-30", "2028-01-01"],
  ["2028-02-28", "2028-03-01"],
])("typical weather from %s comes from three years that have passed", async (from, to) => {
  const { value } = await fetchTypicalWeather(stay(from, to), mock().context());
  expect(value).toHaveLength(3);
  expect(value[0]).toMatchObject({ date: from, basis: "typical", highC: 21, lowC: 12 });
  expect(Math.abs(value[0].rainChance - 0.3)).toBeLessThan(0.1);
  expect(new Set(mock().requests.map(({ query }) => query.get("start_date").slice(0, 4))).size).toBe(3);
});

test("an empty reply is no answer", async () => {
  mock().behave("open-meteo", "empty");
  expect(await fetchWeather(stay(TODAY, TODAY), mock().context())).toMatchObject({ ok: false });
  expect(await fetchTypicalWeather(stay(TODAY, TODAY), mock().context())).toMatchObject({ ok: false });
});

const tour = (from, to) =>
  ["Leeds", "York", "Bath", "Derby", "Exeter", "Dundee", "Swansea", "Norwich"].map((name) => ({
    ...stay(from, to),
    place: resolvePlace(`${name}, UK`).place,
  }));

test("every stop of a tour gets its weather, though together they take longer than one deadline", async () => {
  mock().behave("open-meteo", { delayMs: 270 });
  const stops = tour("2027-06-03", "2027-06-04");
  const answers = await Promise.all(stops.map((stop) => fetchTypicalWeather(stop, mock().context())));
  expect(answers.filter(({ ok }) => !ok)).toEqual([]);
}, 30_000);

test("long stays count for more, so we stop before Open-Meteo has to refuse us", async () => {
  const reasons = new Set();
  for (let day = 10; day < 18; day++)
    for (const stop of tour(`2027-03-${day}`, "2027-09-15"))
      reasons.add((await fetchTypicalWeather(stop, mock().context())).reason);
  expect([...reasons]).toEqual([undefined, "Open-Meteo's request limit is used up for now"]);
  expect(mock().requests).toHaveLength(300 / 5);
}, 30_000);

test("a paid plan's key goes along with each request", async () => {
  const context = mock().context({ OPEN_METEO_URL: `${mock().env.OPEN_METEO_URL}/?apikey=paid` });
  expect(await fetchWeather(stay("2027-01-03", "2027-01-04"), context)).toMatchObject({ ok: true });
  expect(mock().requests[0].query.get("apikey")).toBe("paid");
});
