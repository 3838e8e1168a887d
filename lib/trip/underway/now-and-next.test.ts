import { describe, expect, test } from "vitest";
import { agendaOf } from "../day/agenda";
import { epochMs, zonedTime } from "../basics/time";
import { routesOf } from "./day-routes";
import { nowAndNext } from "./now-and-next";
import { isUnderWay, spanIn } from "./span";

const inZone = (zone) => (day, clock) => zonedTime(`2027-03-${day}`, clock, zone);
const [la, tokyo] = [inZone("America/Los_Angeles"), inZone("Asia/Tokyo")];
const LAX = { name: "Los Angeles International Airport", iata: "LAX", lat: 33.94, lon: -118.41 };
const HND = { name: "Haneda Airport", iata: "HND", lat: 35.55, lon: 139.78 };
const UENO = { name: "Ueno", lat: 35.71, lon: 139.77 };
const item = (id, kind, start, end, rest = {}) => ({
  id,
  title: id,
  kind,
  start,
  end,
  basis: "estimate",
  source: "",
  ...rest,
});
const sight = (id, start, end, lat = 35.715) =>
  item(id, "visit", start, end, {
    place: { name: id, lat, lon: 139.79 },
    approach: { minutes: 25, mode: "walk" },
  });

const ITEMS = [
  item("to LAX", "ground", la(15, "09:00"), la(15, "10:00"), { mode: "taxi", to: LAX }),
  item("out", "flight", la(15, "12:30"), tokyo(16, "16:30"), {
    from: LAX,
    to: HND,
    basis: "booked",
    reference: "K7Q2",
  }),
  item("into town", "ground", tokyo(16, "17:30"), tokyo(16, "18:15"), {
    mode: "transit",
    from: HND,
    to: UENO,
  }),
  item("Hotel Kamo", "stay", tokyo(16, "18:15"), tokyo(18, "11:00"), {
    place: UENO,
    basis: "booked",
    address: "2-1 Ueno, Taito",
  }),
  sight("temple", tokyo(17, "10:00"), tokyo(17, "11:30")),
  sight("jazz", tokyo(17, "23:00"), tokyo(18, "00:45"), 35.72),
  item("home", "flight", tokyo(18, "17:00"), la(18, "11:00"), { from: HND, to: LAX, basis: "booked" }),
];
const place = { name: "Tokyo", country: "JP", lat: 35.68, lon: 139.76, timeZone: "Asia/Tokyo", airports: [] };
const tripOf = (items = ITEMS) => ({
  items,
  problems: [],
  sojourns: [{ place, base: UENO, arrive: tokyo(16, "18:15"), leave: tokyo(18, "13:45") }],
});
const at = (time, trip = tripOf()) => nowAndNext(trip, agendaOf(trip), epochMs(time));
const ids = ({ now, next, night }) => [now?.item.id, next.map((step) => step.item.id), night?.item.id];
const changed = (id, changes) =>
  tripOf(ITEMS.map((each) => (each.id === id ? { ...each, ...changes } : each)));

describe("now and next", () => {
  test.each([
    ["the evening before", la(14, "21:00"), [undefined, ["to LAX", "out"], undefined]],
    ["on the way to a flight that takes the night", la(15, "09:30"), ["to LAX", ["out", "into town"], "out"]],
    [
      "in the air, once it is the day of landing there",
      la(15, "18:00"),
      ["out", ["into town", "Hotel Kamo"], "Hotel Kamo"],
    ],
    ["as a visit ends", tokyo(17, "11:30"), [undefined, ["jazz", "Hotel Kamo"], "Hotel Kamo"]],
    [
      "past midnight, when the bed is still last evening's",
      tokyo(18, "00:30"),
      ["jazz", ["Hotel Kamo", "home"], "Hotel Kamo"],
    ],
    [
      "on the last morning, with no bed to come",
      tokyo(18, "08:00"),
      [undefined, ["Hotel Kamo", "home"], undefined],
    ],
    ["on a flight that lands before it left", tokyo(18, "20:00"), ["home", [], undefined]],
  ])("%s", (_, time, expected) => expect(ids(at(time))).toEqual(expected));

  test("the clock is that of where the plan has the traveller", () => {
    expect(at(la(15, "11:00")).clock).toBe(la(15, "11:00"));
    expect(at(la(16, "20:00")).clock).toBe(tokyo(17, "12:00"));
    expect(at(tokyo(18, "20:00")).clock).toBe(la(18, "04:00"));
  });

  test("says when to leave for a sight, and for a flight with no transfer", () => {
    expect(at(tokyo(17, "08:00")).next[0].leave).toEqual({ by: tokyo(17, "09:35"), fromStay: false });
    expect(at(tokyo(18, "12:00")).next[0]).toMatchObject({
      leave: { by: tokyo(18, "13:45"), fromStay: true },
      destination: { words: "Haneda Airport (HND)" },
    });
  });

  test("the way into town leads to the hotel's address", () => {
    expect(at(tokyo(16, "17:45")).now.destination).toEqual({
      words: "2-1 Ueno, Taito",
      query: "2-1 Ueno, Taito",
    });
  });

  test("a hotel that has only its district's point is looked up by name", () => {
    const { night } = at(tokyo(17, "12:00"), changed("Hotel Kamo", { address: undefined }));
    expect(night.destination.query).toBe("Hotel Kamo, Tokyo");
  });

  test("a room that is reached in the small hours is that evening's bed", () => {
    const trip = changed("Hotel Kamo", { start: tokyo(17, "01:00") });
    expect(at(tokyo(16, "20:00"), trip).night.item.id).toBe("Hotel Kamo");
  });

  test("the journey of someone who joins is not the party's", () => {
    const joining = item("Sam", "flight", la(16, "17:00"), la(16, "23:00"), { joiner: "Seattle" });
    const moment = at(tokyo(17, "09:30"), tripOf(ITEMS.toSpliced(4, 0, joining)));
    expect([moment.clock, moment.now]).toEqual([tokyo(17, "09:30"), undefined]);
  });

  test("a trip is under way from the evening before until its last item ends", () => {
    const times = [la(14, "12:00"), la(14, "20:00"), la(18, "10:59"), la(18, "11:00")];
    expect(times.map((time) => isUnderWay(spanIn({ trip: tripOf() }), epochMs(time)))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });
});

describe("a day's route", () => {
  const routesOn = (date, trip = tripOf()) =>
    routesOf(agendaOf(trip).find((day) => day.date === date)).map((url) =>
      Object.fromEntries(new URL(url).searchParams),
    );

  test("runs from the stay through the day's places", () => {
    expect(routesOn("2027-03-17")).toEqual([
      {
        api: "1",
        origin: "2-1 Ueno, Taito",
        waypoints: "35.715,139.79",
        destination: "35.72,139.79",
        travelmode: "walking",
      },
    ]);
    expect(routesOn("2027-03-15")).toEqual([]);
  });

  test("with more stops than a maps app takes goes on in a second part, from where the first ends", () => {
    const many = Array.from({ length: 13 }, (_, index) =>
      sight(`sight ${index}`, tokyo(17, 480 + index * 45), tokyo(17, 500 + index * 45), 35.7 + index / 1000),
    );
    const [first, second] = routesOn("2027-03-17", tripOf([ITEMS[3], ...many]));
    expect([first.waypoints.split("|").length, second.waypoints.split("|").length]).toEqual([9, 2]);
    expect(second.origin).toBe(first.destination);
  });
});
