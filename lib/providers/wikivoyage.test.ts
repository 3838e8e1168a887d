import { expect, test } from "vitest";
import { resolvePlace } from "@/lib/atlas/resolve-place";
import { mockProvidersForEachTest } from "@/test/mock-providers/fixture";
import { fetchSights } from "./wikivoyage";

const mock = mockProvidersForEachTest();
const listingsOf = (name, env) => fetchSights(resolvePlace(name).place, mock().context(env));
async function sightsOf(name, env) {
  const fetched = await listingsOf(name, env);
  return fetched.ok ? { ...fetched, value: fetched.value.sights } : fetched;
}

test("sights that Wikidata shows to be famous move up", async () => {
  const { value } = await sightsOf("Springfield, Illinois");
  expect(value.slice(0, 2).map(({ name }) => name)).toEqual(["Old Grain Market", "Prairie Clock Tower"]);
  expect(mock().requests[1].query.get("ids")).toBe("Q1|Q90");
});

test("places to eat and sleep come with their price, meals and diets, and only if they are open", async () => {
  const { eateries, hotels } = (await listingsOf("Springfield, Illinois")).value;
  expect(eateries).toMatchObject([
    { name: "Sprout Vegan Kitchen", price: "low", meals: ["lunch"], closedOn: ["mon"], diets: ["vegan"] },
    { name: "Corner Diner", price: "mid", meals: ["lunch", "dinner"], diets: [] },
    { name: "The Gilded Ear", price: "high", meals: ["dinner"], diets: [] },
  ]);
  expect(hotels).toMatchObject([
    { name: "Hayloft Hostel", price: "low" },
    { name: "Railsplitter Inn", price: "mid" },
  ]);
});

test("a town gets its own article, and only sights that can be visited, with Wikidata down", async () => {
  mock().behave("wikidata", "error");
  const { value, source } = await sightsOf("Springfield, Illinois");
  expect(source.url).toBe("https://en.wikivoyage.org/wiki/Springfield_(Illinois)");
  expect(value.map(({ name }) => name)).toEqual([
    "Prairie Clock Tower",
    "Old Grain Market",
    "Tin Whistle Museum",
    "Lantern Gardens",
    "Wheelwright's House",
    "Chapel of the Plains",
    "Cornfield Zoo",
  ]);
  expect(value[2]).toMatchObject({
    why: "A much-loved stop by the water.",
    indoors: true,
    opening: { closedOn: ["mon"], opens: "10:00", closes: "17:00" },
  });
  expect(value[0].price).toBe("free");
  expect(value[3].opening).toBeUndefined();
  expect(value[6].why).toBe("Goats, 5 km from town.");
  expect(mock().requests.map(({ service }) => service)).toEqual(["wikivoyage", "wikidata"]);
});

test("a namesake's article is never used, and its absence is remembered", async () => {
  const none = { ok: false, reason: "Wikivoyage lists no sights for Springfield" };
  expect(await sightsOf("Springfield, Massachusetts")).toEqual(none);
  expect(await sightsOf("Springfield, Massachusetts")).toEqual(none);
  expect(mock().requests).toHaveLength(2);
});

test("an article under another name is found by where it lies", async () => {
  expect((await sightsOf("Ghent")).value[0].name).toBe("Weavers' Hall");
});

test("a city of 24 districts takes two requests, and what its article singles out comes first", async () => {
  const { value } = await sightsOf("Leeds");
  expect(value).toHaveLength(40);
  expect(value[0]).toMatchObject({
    name: "Ward 17 Museum",
    url: "https://en.wikivoyage.org/wiki/Leeds/Ward_17",
  });
  expect(mock().requests).toHaveLength(2);
});

test.each([
  [{}, 10, "Tripwright/1"],
  [{ CONTACT: "ops@example.com" }, 14, "Tripwright/1 (ops@example.com)"],
  [{ VERCEL: "1", VERCEL_URL: "trips.vercel.app" }, 14, "Tripwright/1 (https://trips.vercel.app)"],
])("with %j, seven towns send %i requests in a minute", async (env, count, agent) => {
  await Promise.all(
    ["York", "Bath", "Lille", "Graz", "Brno", "Turku", "Bern"].map((name) => sightsOf(name, env)),
  );
  expect(mock().requests).toHaveLength(count);
  expect(mock().requests[0].headers["user-agent"]).toBe(agent);
});

test("an error sent with status 200 is not kept as an empty answer", async () => {
  mock().behave("wikivoyage", { body: { error: { code: "readonly" } } });
  expect(await sightsOf("Leeds")).toEqual({ ok: false, reason: "Wikivoyage could not answer this question" });
  mock().behave("wikivoyage", "normal");
  expect(await sightsOf("Leeds")).toMatchObject({ ok: true });
});

test("markup and scripts do not reach a sight, and an unclosed listing spoils no other", async () => {
  const content = `==See==
{{see|name=Broken|lat=53.8|long=-1.55
{{see|name=<b>Corn</b> [[Exchange (building)|Exchange]]|lat=53.8|long=-1.54|content=<script>alert(1)</script>A [https://example.com round] hall &amp; café.}}
{{geo|53.8|-1.55}}`;
  mock().behave("wikivoyage", {
    body: { query: { pages: [{ title: "Leeds", revisions: [{ slots: { main: { content } } }] }] } },
  });
  const { value } = await sightsOf("Leeds");
  expect(value.map(({ name }) => name)).toEqual(["Corn Exchange"]);
  expect(value[0].why).toMatch(/^[^<>]*A round hall & café\.$/);
});
