import { describe, expect, it } from "vitest";
import { changeBrief } from "@/lib/trip/brief-edits/change-brief";
import { minutesBetween } from "@/lib/trip/basics/time";
import { planRoute } from "./plan-route";
import { airport, briefOf, now, place } from "./test-briefs";

const plan = (brief, context = {}) => planRoute(brief, { now, ...context });
const ofKind = (route, kind) => route.items.filter((item) => item.kind === kind);
const nights = (route) => Object.fromEntries(route.sojourns.map((each) => [each.place.name, each.nights]));
const may = { departDate: "2027-05-11", returnDate: "2027-05-15" };

describe("legs", () => {
  it("leaves from the named airport, on the date and in the part of day asked", () => {
    const route = plan(
      briefOf("LAX", ["JFK"], { ...may, departTime: "morning", returnTime: "evening", childAges: [4] }),
    );
    const [out, home] = ofKind(route, "flight");
    expect(out).toMatchObject({
      title: "Morning flight to New York, about 5 h 30",
      from: { iata: "LAX" },
      to: { iata: "JFK" },
    });
    expect(out.start).toMatch(/^2027-05-11T(0[6-9]|1[01])/);
    expect(home.start).toMatch(/^2027-05-15T(1[7-9]|2)/);
    expect(out.links[1].url).toContain(
      "/transport/flights/lax/jfk/270511/270515/?rtn=1&adultsv2=1&childrenv2=4",
    );
    expect(ofKind(route, "ground")).toHaveLength(4);
  });

  it("crosses the date line twice, with no hotel for the nights in the air", () => {
    const stops = ["Sydney", "Auckland", { place: place("Honolulu"), arriveDate: "2027-03-20" }];
    const route = plan(
      briefOf("Los Angeles", stops, {
        departDate: "2027-03-10",
        departTime: "night",
        returnDate: "2027-03-24",
      }),
    );
    expect(ofKind(route, "flight")[0].end).toMatch(/^2027-03-12/);
    expect(ofKind(route, "stay")[0].start).toMatch(/^2027-03-12/);
    expect(ofKind(route, "flight")[2].end).toMatch(/^2027-03-20/);
    expect(route.problems).toEqual([]);
  });

  it("goes out early and back late on a day return", () => {
    const route = plan(briefOf("London", ["Paris"], { departDate: "2027-05-11", returnDate: "2027-05-11" }));
    expect(route.items.map(({ title }) => title.split(" ")[0])).toEqual(["Morning", "Evening"]);
  });

  it("says so when the return comes before the arrival", () => {
    const route = plan(
      briefOf("Los Angeles", ["Sydney"], { departDate: "2027-03-10", returnDate: "2027-03-11" }),
    );
    expect(route.problems[0].message).toContain("You cannot leave Sydney on Thu 11 Mar");
  });

  it("asks train or plane once for out and back, and not again when answered", () => {
    const brief = briefOf("London", ["Edinburgh"], may);
    const { closeCalls } = plan(brief);
    expect(closeCalls).toHaveLength(1);
    for (const { label, changes } of closeCalls[0].options) {
      const route = plan(changeBrief(brief, changes));
      expect(route.closeCalls).toEqual([]);
      expect(ofKind(route, "flight")).toHaveLength(label === "Plane" ? 2 : 0);
    }
  });

  it("has no journey for someone who is already there", () => {
    const route = plan(briefOf(undefined, ["Paris"], { ...may, alreadyThere: true }));
    expect(route.items.map(({ kind }) => kind)).toEqual(["stay"]);
  });
});

describe("a tour around a fixed date", () => {
  const vienna = { place: place("Vienna"), presentOn: "2027-06-12" };
  const june = {
    window: { from: "2027-06-01", to: "2027-06-30" },
    nights: 14,
    anyOrder: true,
    betweenStopsBy: "train",
  };
  const first = plan(briefOf("Toronto", ["Amsterdam", "Berlin", "Prague", vienna, "Budapest"], june));

  it("flies only in and out, and spends the whole of that day there", () => {
    const { arrive, leave } = first.sojourns.find((each) => each.place.name === "Vienna");
    expect([arrive < "2027-06-12", leave > "2027-06-13"]).toEqual([true, true]);
    expect(ofKind(first, "flight").map(({ from, to }) => from.iata + to.iata)).toEqual(["YYZAMS", "BUDYYZ"]);
  });

  it("gives a new stop the nights of the one it replaces, and keeps the rest", () => {
    const second = plan(briefOf("Toronto", ["Amsterdam", "Prague", vienna, "Budapest", "Krakow"], june), {
      previous: first,
    });
    const { Berlin, ...others } = nights(first);
    expect(nights(second)).toEqual({ ...others, Kraków: Berlin });
    expect(ofKind(second, "flight")).toEqual(ofKind(first, "flight"));
  });
});

describe("bookings and offers", () => {
  const japan = (lands) =>
    briefOf(undefined, ["Tokyo", "Kyoto"], {
      bookings: [
        {
          id: "out",
          kind: "flight",
          title: "Out",
          flightNumber: "JL61",
          from: airport("LAX"),
          to: airport("NRT"),
          date: "2027-04-02",
          end: `2027-04-03T${lands}:00+09:00[Asia/Tokyo]`,
        },
        {
          id: "home",
          kind: "flight",
          title: "Home",
          from: airport("KIX"),
          start: "2027-04-12T18:00:00+09:00[Asia/Tokyo]",
        },
      ],
    });

  it("keeps booked flights fixed, and the first night when one lands late", () => {
    const previous = plan(japan("16:45"));
    const route = plan(japan("21:30"), { previous });
    expect(ofKind(route, "flight")).toMatchObject([
      { id: "out", basis: "booked", pinned: true, guessed: ["start"] },
      { id: "home", guessed: ["end"] },
    ]);
    expect(ofKind(route, "stay")[0].start).toMatch(/^2027-04-03/);
    expect(route.items.slice(3)).toEqual(previous.items.slice(3));
    expect(route.closeCalls).toEqual([]);
  });

  it("estimates only the nights that a booked hotel leaves", () => {
    const hotel = {
      id: "hotel",
      kind: "stay",
      title: "Casa Azul",
      date: "2027-05-12",
      end: "2027-05-14T11:00:00+01:00[Europe/Lisbon]",
    };
    const stays = ofKind(plan(briefOf("Oslo", ["Lisbon"], { ...may, bookings: [hotel] })), "stay");
    expect(
      stays.map(({ basis, start, end }) => `${basis} ${start.slice(8, 10)}-${end.slice(8, 10)}`),
    ).toEqual(["estimate 11-12", "booked 12-14", "estimate 14-15"]);
  });

  it("takes an offer in place of the estimate", () => {
    const brief = briefOf("LAX", ["JFK"], may);
    const segment = {
      from: "LAX",
      to: "JFK",
      start: "2027-05-11T08:00:00-07:00[America/Los_Angeles]",
      end: "2027-05-11T16:30:00-04:00[America/New_York]",
      flightNumber: "ZZ1",
      airline: "Test Air",
    };
    const offer = {
      id: "1",
      price: { amount: 199, currency: "USD" },
      segments: [segment],
      test: true,
      source: "Duffel",
    };
    const flightWith = (one) =>
      ofKind(plan(brief, { live: { offers: { [plan(brief).flightSearches[0].key]: [one] } } }), "flight")[0];
    expect(flightWith(offer).links).toBeUndefined();
    expect(flightWith(offer)).toMatchObject({
      id: "leg:los-angeles:new-york",
      basis: "offer",
      testOffer: true,
      start: segment.start,
    });
  });
});

describe("a way that people really take", () => {
  const routeOf = (origin, stops, rest) => planRoute(briefOf(origin, stops, rest), { now });

  it("goes home between the airports that it came by", () => {
    const { items } = routeOf("Los Angeles", ["New York"], { departDate: "2027-03-13", nights: 3 });
    const [out, back] = items.filter(({ kind }) => kind === "flight");
    expect([back.from.iata, back.to.iata]).toEqual([out.to.iata, out.from.iata]);
  });

  it("keeps the nights asked for where the way to the boat starts the day before", () => {
    const stops = [{ place: place("Budapest"), nights: 3 }];
    const { sojourns } = routeOf("Dublin", stops, { departDate: "2027-06-06", travelBy: "train" });
    expect(sojourns[0].nights).toBe(3);
  });

  it("is slower through mountains, and warns of snow only in its season", () => {
    const drive = (departDate) => routeOf("Denver", ["Aspen"], { departDate, nights: 3 }).items[0];
    expect(minutesBetween(drive("2027-07-06").start, drive("2027-07-06").end)).toBeGreaterThan(180);
    expect(drive("2027-02-06").note).toContain("snow");
    expect(drive("2027-07-06").note ?? "").not.toContain("snow can shut");
  });
});
