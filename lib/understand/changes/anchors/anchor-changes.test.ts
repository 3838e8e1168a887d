import { describe, expect, test } from "vitest";
import { apply } from "@/lib/apply/apply";
import { planTrip } from "@/lib/schedule/plan-trip";
import { sessionOn } from "@/lib/trip/wishes/work";
import { converse, now, planned } from "@/test/conversation";

const after = (first, ...messages) => converse(messages, planned(first));
const clocksOf = ({ start, end }) => `${start.slice(11, 16)}-${end.slice(11, 16)}`;

describe("a call's times", () => {
  const LAYOVER = "9 hour layover in Doha on 18 March, landing 08:20";
  const PORT = "Our ship is in Naples on 12 May, docking 8am, all aboard 6pm";

  test.each([
    [LAYOVER, "The airline changed our first flight, we now land at 10:40am.", "10:40", "17:20"],
    [LAYOVER, "Our flight lands at 09:40, not 08:20.", "09:40", "17:20"],
    [LAYOVER, "They rebooked us, we get in at 7 instead of 8:20", "07:00", "17:20"],
    [LAYOVER, "our inbound is running 2 hours late", "10:20", "17:20"],
    [LAYOVER, "I'll take the later flight to Toronto, it leaves at 23:30", "08:20", "23:30"],
    [LAYOVER, "connection to Bangkok now departs 21:15", "08:20", "21:15"],
    [PORT, "The ship now gets in at 10:30", "10:30", "18:00"],
    [PORT, "all aboard has changed to 5pm", "08:00", "17:00"],
  ])("%s: %s", (first, message, arrives, leaves) => {
    const { brief, changes, edits } = after(first, message);
    expect(brief.stops).toMatchObject([
      { place: planned(first).brief.stops[0].place, call: { arrives, leaves } },
    ]);
    expect([Object.keys(changes), edits]).toEqual([["stops"], []]);
  });

  const state = planned(LAYOVER);
  const [landing, ride] = [/:out$/, /:plane$/].map((id) => state.trip.items.find((item) => id.test(item.id)));
  const retimed = ({ id }, start) =>
    apply(state, [{ op: "retime", itemId: id, start }], { now }).state.trip.items.find(
      (item) => item.id === id,
    );

  test("passport control takes as long after a later landing", () => {
    expect([landing, retimed(landing, "08:50")].map(clocksOf)).toEqual(["08:20-09:10", "08:50-09:40"]);
  });

  test("the ride back can be earlier, and not later", () => {
    expect(clocksOf(retimed(ride, "14:00"))).toBe("14:00-14:25");
    expect(() => retimed(ride, "16:00")).toThrow("by 14:55 at the latest");
  });

  test("the rides are by public transport for whoever asks", () => {
    const { brief } = after(
      "11 hour layover in Singapore on 12 March, landing 06:10",
      "we'd rather take the MRT than taxis",
    );
    const trip = planTrip(brief, { now });
    expect(trip.items.flatMap(({ mode }) => mode ?? [])).toEqual(["transit", "transit"]);
  });

  test("a layover that is too short urges no sight", () => {
    const { trip } = planned(
      "5 hour layover in Istanbul on 9 Feb, landing 13:30. I want to see Hagia Sophia",
    );
    expect(trip.problems.map(({ code }) => code)).toEqual(["problem.call-too-short"]);
  });
});

describe("a day out at home", () => {
  test.each([
    [
      "I've lived in Chicago for 11 years (Logan Square) and have 9 January free. Looking for a day out.",
      "Chicago",
      "Logan Square",
    ],
    [
      "We live in London and I need to get my 4 year old out of the house on Sunday 17 Jan.",
      "London",
      undefined,
    ],
    ["I live in Hackney, London. Free on 23 January, what should I do?", "London", "Hackney"],
    ["We live in Brooklyn and have nothing to do on Sunday", "New York", "Brooklyn"],
    ["Been living in Amsterdam (De Pijp) for two years, got next Friday off. Ideas?", "Amsterdam", "De Pijp"],
  ])("%s", (message, city, district) => {
    const { brief, question } = converse([message]);
    expect([question, brief.atHome, brief.returnDate]).toEqual([undefined, true, brief.departDate]);
    expect(brief.stops.map(({ place, stay }) => [place.name, stay?.name])).toEqual([
      [expect.stringContaining(city), district],
    ]);
  });

  test.each(["0 nights, just Saturday", "No nights, it's a day trip", "just for the day"])(
    "“%s” is one day",
    (answer) => {
      const { brief } = converse(["York from Leeds on 6 February", answer]);
      expect([brief.departDate, brief.returnDate]).toEqual(["2027-02-06", "2027-02-06"]);
    },
  );

  test("a week at home is cut to the day that is named", () => {
    const { brief } = after(
      "Chicago 9-16 January, I live here",
      "Only one day, Saturday 9 January, in Chicago.",
    );
    expect([brief.departDate, brief.returnDate]).toEqual(["2027-01-09", "2027-01-09"]);
  });

  test("whoever wants to go away is asked where", () => {
    expect(converse(["I live in Glasgow and want to go away on 12 March"]).brief.atHome).toBeUndefined();
  });
});

describe("work", () => {
  const FAIR =
    "Trade fair in Barcelona 1-4 March, from Leeds. I'm at Fira Gran Via 10 to 6 Monday to Wednesday, and Thursday until 1pm. Team dinner Tuesday at 8pm.";
  const hoursIn = ({ brief }) =>
    [1, 2, 3, 4]
      .map((day) => sessionOn(brief, `2027-03-0${day}`))
      .map((each) => `${each?.start}-${each?.end}`)
      .join(" ");

  test("weekdays are those of the trip, and a work dinner is fixed", () => {
    const read = converse([FAIR]);
    expect(hoursIn(read)).toBe("10:00-18:00 10:00-18:00 10:00-18:00 10:00-13:00");
    expect(read.brief.bookings).toMatchObject([
      { title: "Team dinner", start: expect.stringContaining("2027-03-02T20:00") },
    ]);
  });

  test.each([
    ["Monday's meeting will run until 7pm now.", "10:00-19:00 10:00-18:00 10:00-18:00 10:00-13:00"],
    ["Wednesday's sessions will run an hour late", "10:00-18:00 10:00-18:00 10:00-19:00 10:00-13:00"],
    [
      "The conference is Monday 1 March to Thursday 4 March",
      "10:00-18:00 10:00-18:00 10:00-18:00 10:00-13:00",
    ],
  ])("%s", (message, hours) => expect(hoursIn(after(FAIR, message))).toBe(hours));

  test("hours after a weekday are no date", () => {
    const { brief } = converse(["Berlin from Leeds, 7-14 June. I'm in the office Tuesday to Thursday 9-4"]);
    expect(brief.workHours).toEqual([{ from: "2027-06-08", to: "2027-06-10", start: "09:00", end: "16:00" }]);
  });
});

describe("days beside dates", () => {
  test.each([
    ["Flying to Madrid from Bristol on Friday, back on Tuesday 20 April", "2027-04-16", "2027-04-20"],
    ["Vienna from Paris the week of 10 May, Tuesday to Friday", "2027-05-11", "2027-05-14"],
  ])("%s", (message, departDate, returnDate) =>
    expect(converse([message]).brief).toMatchObject({ departDate, returnDate }),
  );

  test.each([
    [
      "Going to Tokyo from Seattle for client meetings April 13-15. Arriving on the 12th and staying through the 17th.",
      "2027-04-12",
    ],
    ["Sydney from London, landing on 3 March, back on 17 March", "2027-03-03"],
  ])("%s", (message, date) => expect(planned(message).trip.sojourns[0].arrive).toContain(date));
});
