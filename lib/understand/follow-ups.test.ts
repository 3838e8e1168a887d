import { expect, it } from "vitest";
import { converse, inShort, planned } from "@/test/conversation";

const paris = planned("London to Paris 3-7 May, 2 adults");
const italy = planned("from New York, Rome then Florence then Venice 1-11 June");
const idOf = (title) => paris.trip.items.find((item) => item.title === title).id;

it.each([
  ["one more night", { returnDate: "2027-05-08" }],
  ["a week later", { departDate: "2027-05-10", returnDate: "2027-05-14" }],
  ["make it august", { departDate: "2027-08-03", returnDate: "2027-08-07" }],
  ["leave on the 4th instead", { departDate: "2027-05-04" }],
  ["come back on Sunday", { returnDate: "2027-05-09" }],
  ["extend to the 9th", { returnDate: "2027-05-09" }],
  ["make it one way", { oneWay: true, returnDate: null }],
  ["my sister is coming too", { adults: 3 }],
  ["we're bringing our 6 year old", { childAges: [6] }],
  ["make tuesday lighter", { lightDays: ["2027-05-04"] }],
  ["keep wednesday free", { freeDays: ["2027-05-05"] }],
  ["evening flight home please", { returnTime: "evening" }],
  ["my cousin lives in Turin", {}],
  ["my cousin gets married on Wednesday", {}],
  ["what's the weather in Rome on Tuesday?", {}],
])("changes only what %s asks for", (text, changes) =>
  expect(converse([text], paris).changes).toEqual(changes),
);

it.each([
  ["drop venice", "Rome, Florence"],
  ["drop florence, add bologna", "Rome, Bologna, Venice"],
  ["Naples instead of Venice", "Rome, Florence, Naples"],
  ["add Milan after Florence", "Rome, Florence, Milan, Venice"],
  ["Venice first", "Venice, Rome, Florence"],
  ["reverse the order", "Venice, Florence, Rome"],
  ["only Rome", "Rome"],
])("changes the stops for %s", (text, stops) =>
  expect(inShort(converse([text], italy).brief).to).toBe(stops),
);

it.each([
  ["drop the louvre", () => ({ op: "remove", itemId: idOf("Louvre") })],
  ["pin the Louvre", () => ({ op: "pin", itemId: idOf("Louvre"), pinned: true })],
  ["louvre at 2pm", () => ({ op: "retime", itemId: idOf("Louvre"), start: "14:00" })],
  ["add a cooking class on wednesday", () => ({ op: "add", title: "Cooking class", date: "2027-05-05" })],
  ["swap day 2 and day 3", () => ({ op: "swap_days", first: "2027-05-04", second: "2027-05-05" })],
  ["undo", () => ({ op: "undo" })],
])("edits the days for %s", (text, operation) =>
  expect(converse([text], paris).edits).toEqual([operation()]),
);

it.each([
  ["how much is it?", "cost"],
  ["why this order?", "order"],
  ["do I need a visa?", "entry-rules"],
  ["what are we doing on wednesday?", "day"],
])("takes %s as a question", (text, about) =>
  expect(converse([text], paris)).toMatchObject({ asks: [{ about }], edits: [] }),
);

it("leaves the old trip's wishes behind for a new one", () => {
  const { brief } = converse([
    "Louvre and Paris from London 3-7 May, £900",
    "Plan a trip from Madrid to Rome 1-5 June",
  ]);
  expect(Object.keys(brief).sort()).toEqual(["departDate", "origin", "returnDate", "stops"]);
});

it("changes just the booking whose flight moved", () => {
  const booked =
    "booked JL61 LAX-NRT apr 2, lands apr 3 4:45pm, flying home from KIX apr 12 at 6pm. tokyo + kyoto";
  const [out, home] = converse([booked]).brief.bookings;
  expect([out.end, home.start]).toEqual([
    "2027-04-03T16:45:00+09:00[Asia/Tokyo]",
    "2027-04-12T18:00:00+09:00[Asia/Tokyo]",
  ]);
  expect(converse([booked, "flight moved, now lands 9:30pm"]).changes).toEqual({
    bookings: [{ ...out, end: "2027-04-03T21:30:00+09:00[Asia/Tokyo]" }, home],
  });
});

it.each([
  ["booked TP1024 LIS-MAD 12 May 15:15, lands 17:35", "flight"],
  ["booked TP1024 on May 12 LIS to MAD 15:15, lands 17:35", "flight"],
  ["I booked the sleeper from Lisbon to Madrid on 12 May, leaves 15:15 and arrives 17:35", "ground"],
])("enters a leg between two stops: %s", (text, kind) => {
  const state = planned("From Oslo, Lisbon 2 nights then Madrid 2 nights, leaving 10 May");
  const { bookings, ...others } = converse([text], state).changes;
  expect(bookings).toMatchObject([
    {
      kind,
      start: "2027-05-12T15:15:00+01:00[Europe/Lisbon]",
      end: "2027-05-12T17:35:00+02:00[Europe/Madrid]",
    },
  ]);
  expect([bookings[0].price, others]).toEqual([undefined, {}]);
});

it("takes a journey with no vehicle for a train, on a trip by train", () => {
  const state = planned("From Munich, Vienna 3 nights then Hamburg 2 nights, leaving 10 May, by train");
  const { changes } = converse(["booked Vienna to Hamburg on 13 May, leaves 08:10"], state);
  expect(changes.bookings).toMatchObject([{ kind: "ground" }]);
});

it("knows which days are meant when the trip has only two", () => {
  const state = planned("Paris just mon and tues, 3-4 May, I'm already there. Louvre, Orsay");
  expect(converse(["swap the two days."], state)).toMatchObject({
    changes: {},
    edits: [{ op: "swap_days", first: "2027-05-03", second: "2027-05-04" }],
  });
});

it.each(["the second one", "2", "florence please"])("picks a suggestion by %s", (text) => {
  const { brief } = converse(["somewhere warm from London, a week in March"]);
  const suggestions = italy.brief.stops.map(({ place }) => ({ place, why: "" }));
  const picked = converse([text], { brief, suggestions }).brief;
  expect(inShort(picked)).toMatchObject({ from: "London", to: "Florence", nights: 7 });
  expect(picked.somewhere).toBeUndefined();
});

it.each([
  ["do it anyway", true],
  ["no, leave it", false],
])("reads %s as the answer to a challenge", (text, agrees) => {
  const state = { ...paris, question: { about: "confirm", text: "Swap them all the same?" } };
  expect(converse([text], state)).toMatchObject({ agrees, asks: [], edits: [], ignored: [] });
});

it.each([
  ["could we go the following weekend instead?", { departDate: "2027-05-10", returnDate: "2027-05-14" }],
  ["bring the whole thing forward a week", { departDate: "2027-04-26", returnDate: "2027-04-30" }],
  ["move our holiday back two weeks", { departDate: "2027-05-17", returnDate: "2027-05-21" }],
  ["nudge it forward by two days", { departDate: "2027-05-01", returnDate: "2027-05-05" }],
  ["leave a day earlier but come back the same day", { departDate: "2027-05-02" }],
  ["we'd like to arrive a day early", { departDate: "2027-05-02" }],
  ["start a day later and finish a day later", { departDate: "2027-05-04", returnDate: "2027-05-08" }],
  ["tack on an extra night", { returnDate: "2027-05-08" }],
  ["there's too much going on on Wednesday", { lightDays: ["2027-05-05"] }],
  ["make Thursday a chill day", { lightDays: ["2027-05-06"] }],
  ["give us a breather on Tuesday", { lightDays: ["2027-05-04"] }],
  ["can the Louvre go on Thursday instead?", {}],
  ["can we get a day in Lyon", {}],
  ["Venice? no thanks", {}],
  ["my mum's decided to join us", { adults: 3 }],
  ["Grandma wants to come along as well", { adults: 3 }],
  ["my wife's sister is coming too", { adults: 3 }],
  ["another couple is coming with us", { adults: 4 }],
  ["we're down to one now", { adults: 1 }],
  ["my sister might come", {}],
])("makes no other change than the one meant by “%s”", (text, changes) =>
  expect(converse([text], paris).changes).toEqual(changes),
);

it("drops a sight once, however many times the message says so", () =>
  expect(converse(["I've already seen the Louvre so skip it"], paris).edits).toEqual([
    { op: "remove", itemId: idOf("Louvre") },
  ]));

it.each([
  ["where's hot in December? we're in Glasgow", { somewhere: { climate: "warm" } }],
  ["4 days in Edinburgh for my parents and me", { adults: 3 }],
  ["4 of us are doing Rome in June", { adults: 4 }],
  ["Rome in June, we hate long queues and churches", { dislikes: ["religion"] }],
  ["Rome in June, we dislike early mornings", { dayStart: "10:30" }],
])("reads the first request “%s”", (text, brief) => expect(converse([text]).brief).toMatchObject(brief));

it.each([
  ["I'd like to stay through the weekend", { returnDate: "2027-05-09" }],
  ["two friends are joining us", { adults: 4 }],
  ["3 friends recommended the food", {}],
  ["can you take a couple of things out of Tuesday?", { lightDays: ["2027-05-04"] }],
  ["Wednesday's a bit much for us", { lightDays: ["2027-05-05"] }],
  ["Wednesday's looking pretty full", { lightDays: ["2027-05-05"] }],
  ["it has to be the week after", { departDate: "2027-05-10", returnDate: "2027-05-14" }],
  ["could the 6th be more relaxed?", { lightDays: ["2027-05-06"] }],
  ["can we stretch it to a full week?", { returnDate: "2027-05-10" }],
  ["I couldn't care less about ruins", { dislikes: ["history"] }],
])("follows the planned trip in “%s”", (text, changes) =>
  expect(converse([text], paris).changes).toEqual(changes),
);

it("counts the day of the flight home from the landing, where no departure is given", () => {
  const { brief } = converse(["We land in Bangkok on 5 Feb at 6am and fly home to London on the 15th"]);
  expect([brief.bookings[0].end, brief.returnDate]).toEqual([
    "2027-02-05T06:00:00+07:00[Asia/Bangkok]",
    "2027-02-15",
  ]);
});

it.each([
  ["we also want Milan", "Rome, Florence, Venice, Milan"],
  ["I'd also love to visit Milan", "Rome, Florence, Venice, Milan"],
  ["flip the order", "Venice, Florence, Rome"],
])("keeps every stop through “%s”", (text, stops) =>
  expect(inShort(converse([text], italy).brief).to).toBe(stops),
);

it("takes no airline from the name of a country", () =>
  expect(converse(["Paris to Dubai, United Arab Emirates, 3-7 May"])).toMatchObject({
    changes: expect.not.objectContaining({ otherWishes: expect.anything() }),
    ignored: [],
  }));

it.each(["I'd like to visit Lyon", "I'd like to see Bordeaux"])(
  "asks before “%s” costs the trip its destination",
  (text) => {
    const { changes, question } = converse([text], paris);
    expect([changes, question.text]).toEqual([{}, expect.stringContaining("or go there instead?")]);
  },
);

it("shares the nights with a stop that is added for the last of them", () =>
  expect(inShort(converse(["let's go to Rome for the last two nights"], paris).brief)).toMatchObject({
    to: "Paris, Rome",
    stopNights: [undefined, 2],
    returnDate: "2027-05-07",
  }));

it("books the landing that is given as “getting into” a city", () => {
  const { brief } = converse([
    "We've got our flights, getting into Lisbon 10 June at 13:20 and flying back to Boston 16 June at 11:00",
  ]);
  expect(brief.bookings[0].end).toBe("2027-06-10T13:20:00+01:00[Europe/Lisbon]");
});
