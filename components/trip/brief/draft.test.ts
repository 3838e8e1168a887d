import { expect, test } from "vitest";
import { changesOf, rebased, withDates } from "./draft";

const place = {
  name: "Sintra",
  country: "PT",
  lat: 38.8,
  lon: -9.38,
  timeZone: "Europe/Lisbon",
  airports: [],
};
const brief = { stops: [{ place, nights: 3 }], departDate: "2027-05-08", nights: 3, adults: 2 };

test("only touched fields are sent, and an emptied one is cleared", () => {
  const touched = {
    pace: "relaxed",
    adults: undefined,
    skip: [" "],
    mustSee: [{}, { name: " Pena " }],
    childAges: [0],
  };
  expect(changesOf(touched, brief)).toEqual({
    pace: "relaxed",
    adults: null,
    skip: null,
    mustSee: [{ name: "Pena" }],
    childAges: [0],
  });
});

test("a return date takes the place of the nights that would contradict it", () => {
  expect(changesOf(withDates(brief, { returnDate: "2027-05-15" }), brief)).toEqual({
    returnDate: "2027-05-15",
    nights: null,
    stops: [{ place }],
  });
});

test("anywhere at all is still a wish for suggestions", () => {
  expect(changesOf({ stops: [], somewhere: { within: " " } }, brief)).toEqual({ stops: null, somewhere: {} });
  expect(changesOf({ somewhere: undefined }, brief)).toEqual({ somewhere: null });
});

test.each([
  [{ returnDate: "2027-05-07" }, "before the departure"],
  [{ returnDate: "2028-05-07" }, "180 days"],
  [{ dayStart: "18:00", dayEnd: "09:00" }, "end after they start"],
  [{ breaks: [{ label: "Nap", start: "15:00", end: "13:00" }] }, "Nap must end"],
])("%j is refused with the reason", (touched, reason) => {
  expect(() => changesOf(touched, brief)).toThrow(reason);
});

test("removing one booking leaves another that was entered meanwhile", () => {
  const [old, entered] = ["old", "new"].map((id) => ({ id, kind: "meal", title: id, date: "2027-05-09" }));
  const latest = { ...brief, bookings: [entered, old] };
  const touched = rebased({ bookings: [] }, { ...brief, bookings: [old] }, latest);
  expect(changesOf(touched, latest)).toEqual({ bookings: [entered] });
});

test("a touched list takes in what the conversation added, changed and removed", () => {
  const [porto, faro, braga] = ["Porto", "Faro", "Braga"].map((name) => ({ place: { ...place, name } }));
  const seen = { stops: [{ place }, porto, faro], interests: ["art"], pace: "packed" };
  const latest = { stops: [{ place }, { ...porto, nights: 2 }, braga], interests: ["art", "wine"] };
  const touched = { stops: [{ place, nights: 4 }, porto, faro], interests: undefined, pace: "relaxed" };
  expect(rebased(touched, seen, latest)).toEqual({
    stops: [{ place, nights: 4 }, { ...porto, nights: 2 }, braga],
    interests: ["wine"],
    pace: "relaxed",
  });
});
