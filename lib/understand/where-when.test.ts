import { describe, expect, it } from "vitest";
import { converse, planned } from "@/test/conversation";

/** "Oslo > Rome 05-03..05-07", with a window of dates in brackets, and the year only where it is not this one. */
function routeOf({ origin, stops, departDate, returnDate, window, nights, oneWay, cabin }) {
  const names = stops.map((stop) => [stop.place.name, stop.nights].filter(Boolean).join(" ")).join(", ");
  return [
    `${origin?.name ?? "?"} > ${names || "?"}`,
    (departDate || returnDate) && `${departDate ?? ""}..${returnDate ?? ""}`,
    window && `[${window.from}..${window.to}]`,
    !returnDate && nights && `${nights} nights`,
    oneWay && "one way",
    cabin,
  ]
    .filter(Boolean)
    .join(" ")
    .replaceAll("2027-", "");
}

/** Messages of one conversation are divided by " // ". */
const routeAfter = (text, state) => routeOf(converse(text.split(" // "), state).brief);
const reads = (name, cases, state) =>
  describe(name, () =>
    it.each(cases)("reads %j", (text, expected) => expect(routeAfter(text, state)).toBe(expected)),
  );

const rome = planned("London to Rome 10-15 May");
const italy = planned("from Oslo, Rome then Florence then Venice 1-11 June");

describe.each([
  "My sister got married in Lisbon last June",
  "We did Spain in 2019 (Madrid, Seville and Granada)",
  "I grew up in Chicago",
  "My colleague did this in 3 days",
  "One day I'll see Kyoto",
  "It rained for 3 days when we were in Dublin",
  "We were supposed to go to Tokyo in April but that fell through",
  "My boss is in Singapore until the 20th",
  "My colleague will fly from Stockholm separately",
  "Sarah flies in from Berlin on the 4th",
  "Next year we might do Tokyo",
  "We have no interest in Naples",
  "The dog goes to the kennel on 2 May",
  "My passport expires on 3 September",
  "I only get 20 days off a year",
  "I usually fly first class",
  "I don't want a one way ticket",
  "I'll pay on Friday",
  "I commute to Paris every Monday",
])("the remark %j", (remark) => {
  it.each(["Oslo to Rome 3-7 May", "I'd like to fly from Oslo to Rome on 3 May for 4 nights"])(
    "changes nothing before or after %j, in any letter case",
    (request) => {
      const texts = [`${remark}. ${request}`, `${request}. ${remark}`].flatMap((text) => [
        text,
        text.toLowerCase(),
        text.toUpperCase(),
      ]);
      expect(texts.map((text) => routeAfter(text))).toEqual(texts.map(() => "Oslo > Rome 05-03..05-07"));
    },
  );

  it("does not move a planned trip", () => {
    expect(routeAfter(remark, rome)).toBe("London > Rome 05-10..05-15");
  });
});

it("lists the place and the time of a remark as not used", () => {
  expect(converse(["Oslo to Rome 3-7 May. We went to Lisbon in March"]).ignored).toEqual(["Lisbon", "March"]);
});

reads("a remark that fills a gap", [
  ["My son lives in Denver. I want to fly from Tampa to see him March 3-9", "Tampa > Denver 03-03..03-09"],
  ["We loved Copenhagen and want to go back, 4-8 June from Oslo", "Oslo > Copenhagen 06-04..06-08"],
  ["She's flying from Accra to Paris on 2 April. She comes back on 20 April", "Accra > Paris 04-02..04-20"],
  ["I was wondering about Toronto to Lisbon 4-12 May", "Toronto > Lisbon 05-04..05-12"],
  ["Oslo to Rome on 3 May // the course ends on the 8th", "Oslo > Rome 05-03..05-08"],
  ["Rome 3-7 May // my parents live in Oslo and we start from there", "Oslo > Rome 05-03..05-07"],
  ["I went to Paris in 2019. From Oslo 3-7 May", "Oslo > ? 05-03..05-07"],
]);

it.each(["my son lives", "my parents live"])(
  "does not bring along those who are visited: %s there",
  (who) => {
    const { brief } = converse([`${who} in Denver and I'd like to visit`]);
    expect([routeOf(brief), brief.adults, brief.childrenOfUnknownAge]).toEqual([
      "? > Denver",
      undefined,
      undefined,
    ]);
  },
);

reads("refusals", [
  ["I can't go in May, so June. Madrid from Paris for a week", "Paris > Madrid [06-01..06-30] 7 nights"],
  ["March is too cold and August too hot, so May. Oslo to Rome", "Oslo > Rome [05-01..05-31]"],
  ["A week is too long. 4 nights, Oslo to Rome from 3 May", "Oslo > Rome 05-03..05-07"],
  ["I can't do 3-7 May, make it 10-14 May. Oslo to Rome", "Oslo > Rome 05-10..05-14"],
  ["turkey for christmas? no, Vienna. from Leeds", "Leeds > Vienna [12-22..12-28]"],
  ["No need for business class, Oslo to Rome", "Oslo > Rome"],
  ["no kids rome from oslo 3-7 may", "Oslo > Rome 05-03..05-07"],
  ["We can't wait to see Rome! From Oslo", "Oslo > Rome"],
]);

describe("two candidates for one role", () => {
  it.each([
    ["My husband wants Rome, I want Paris. From Oslo 3-7 May", "both", "Oslo > Rome, Paris 05-03..05-07"],
    ["Maybe Prague, maybe Budapest. From Oslo 3-7 May", "the second", "Oslo > Budapest 05-03..05-07"],
    ["Torn between Lisbon and Seville, 3-7 May from Oslo", "Lisbon", "Oslo > Lisbon 05-03..05-07"],
    ["Oslo to Rome in May or September, 4 nights", "september", "Oslo > Rome [09-01..09-30] 4 nights"],
    ["Oslo to Rome. 1-5 May. 10-14 May.", "the last", "Oslo > Rome 05-10..05-14"],
    ["From Oslo to Rome 3-7 May. We leave from Bergen", "Bergen", "Bergen > Rome 05-03..05-07"],
    ["Oslo to Rome 1-8 January", "yes", "Oslo > Rome 2028-01-01..2028-01-08"],
  ])("asks about %j", (text, answer, expected) => {
    expect(converse([text]).question.choices.length).toBeGreaterThan(0);
    expect(routeAfter(text)).not.toBe(expected);
    expect(routeAfter(`${text} // ${answer}`)).toBe(expected);
  });

  it("does not offer to swap dates that lie a year apart", () => {
    const { question } = converse(["Oslo to Rome 30 December, back 5 January 2027"]);
    expect(question).toEqual({ about: "return", text: expect.stringContaining("before the departure") });
  });
});

reads("places", [
  ["I want to surprise my wife with Venice, from Bristol", "Bristol > Venice"],
  ["Oslo to Rome to visit Sarah", "Oslo > Rome"],
  ["Oslo to Rome to visit Naples", "Oslo > Rome, Naples"],
  ["I'm in Seattle. Can you find me a one way flight?", "Seattle > ? one way"],
  ["Book Eugene from Oslo to Rome", "Oslo > Rome"],
  ["A trip to Nandos in Leeds, from Oslo", "Oslo > Leeds"],
  ["Sicily from Oslo: Palermo and Catania", "Oslo > Palermo, Catania"],
  ["holiday to crete, 2 weeks from 24 july, gatwick, 2 adults", "London > Crete 07-24..08-07"],
  ["round trip NYC London, depart 5 May", "New York > London 05-05.."],
  ["Porto for 2 nights on the way to Lisbon, 3-10 June from Leeds", "Leeds > Porto 2, Lisbon 06-03..06-10"],
  ["gardens that are located in Kyoto", "? > Kyoto"],
  ["We are located in Kyoto and want to see Seoul", "Kyoto > Seoul"],
  ["sfo jfk 1/15 1/20", "San Francisco > New York 01-15..01-20"],
  ["2 tix sea-lax 1/22", "Seattle > Los Angeles 01-22.."],
  ["Seattle is where I'm going, and I'm leaving from Dallas", "Dallas > Seattle"],
  ["I'm from Leeds, living in Madrid, and want to see Lisbon", "Madrid > Lisbon"],
  ["Seville, from the UK - Bristol", "Bristol > Seville"],
  ["New York from Oslo, staying in Brooklyn", "Oslo > New York"],
  ["I want to go to Rome. I'd also like to see Florence. From Oslo", "Oslo > Rome, Florence"],
  ["Rome for the history, Bologna for the food, from London", "London > Rome, Bologna"],
  ["from Singapore: Hanoi, Ho Chi Minh City", "Singapore > Hanoi, Ho Chi Minh City"],
  ["Into Milan May 1, out of Rome May 12, from Atlanta", "Atlanta > Milan, Rome 05-01..05-12"],
  ["Oslo to Rome on 3 May, stay 4 nights, then Naples for 3", "Oslo > Rome 4, Naples 3 05-03..05-10"],
  ["From London: 3 nights Singapore, 5 nights Bali, leaving 2 July", "London > Singapore 3, Bali 5 07-02.."],
]);

reads("feasts and seasons", [
  ["New Orleans for Mardi Gras, from Dallas, 4 nights", "Dallas > New Orleans [02-06..02-10] 4 nights"],
  ["Sydney Mardi Gras from Auckland", "Auckland > Sydney"],
  ["Munich for Oktoberfest from Dublin", "Dublin > Munich [09-18..10-03]"],
  ["Manila to Hong Kong for Chinese New Year", "Manila > Hong Kong [02-04..02-10]"],
  ["Oslo to Vienna at Christmas, 2 nights", "Oslo > Vienna [12-24..12-27] 2 nights"],
  ["Chicago to Tampa the Wednesday before Thanksgiving, back Sunday", "Chicago > Tampa 11-24..11-28"],
  ["Sydney to Hobart in winter", "Sydney > Hobart [06-01..08-31]"],
]);

reads(
  "dates",
  [
    ["5 March next year", "2028-03-05.."],
    ["in 2028, March 5-9", "2028-03-05..2028-03-09"],
    ["Friday week", "01-15.."],
    ["a week today for 3 nights", "01-09..01-12"],
    ["March first week, 3/4 nights", "[03-01..03-07] 3 nights"],
    ["tomorrow and return in 9 days", "01-03..01-12"],
    ["4.5 - 11.5", "05-04..05-11"],
    ["5 to 9 March give or take a day", "03-05..03-09"],
    ["for the whole of March", "03-01..03-31"],
    ["for a wedding on April 17th, flying on the 15th and back on the 19th", "04-15..04-19"],
    ["on 3 June for 4 nights, with jazz on Saturday", "06-03..06-07"],
    ["on 3 May, I won't be returning", "05-03.. one way"],
    ["on 3 May // a week later", "05-03..05-10"],
  ].map(([text, expected]) => [`Oslo to Rome ${text}`, `Oslo > Rome ${expected}`]),
);

reads(
  "changes to a planned trip",
  [
    ["the 16th instead of the 15th", "05-10..05-16"],
    ["not the 10th, the 9th", "05-09..05-15"],
    ["we can't leave until the 12th", "05-12..05-15"],
    ["it would be better if we left on the 11th", "05-11..05-15"],
    ["go one day later and come back one day later", "05-11..05-16"],
    ["bring the return forward a day", "05-10..05-14"],
    ["my return is now the 17th", "05-10..05-17"],
    ["the 17th is the day I fly home", "05-10..05-17"],
    ["change my return from the 15th to the 17th", "05-10..05-17"],
    ["move the departure from the 10th to the 8th", "05-08..05-15"],
    ["we might fly home on the 17th instead", "05-10..05-17"],
    ["it's a shame we can't stay until the 20th", "05-10..05-15"],
    ["don't move it to June after all", "05-10..05-15"],
    ["three days would never be enough", "05-10..05-15"],
    ["I was thinking of coming back later, say the 17th", "05-10..05-17"],
    ["I need to check with my wife tonight", "05-10..05-15"],
    ["actually make that wednesday", "05-10..05-15"],
    ["work moved my holiday to 7-12 June", "06-07..06-12"],
  ].map(([text, expected]) => [text, `London > Rome ${expected}`]),
  rome,
);

reads(
  "changes to its stops",
  [
    ["not so keen on Venice any more", "Rome, Florence"],
    ["get rid of the first city", "Florence, Venice"],
    ["cut Rome to 2 nights", "Rome 2, Florence, Venice"],
    ["I'd like to see Trieste", "Rome, Florence, Venice"],
    ["I'd like to see Trieste // as a stop", "Rome, Florence, Venice, Trieste"],
    ["add tapas", "Rome, Florence, Venice"],
    ["start in Venice and end in Rome", "Venice, Florence, Rome"],
    ["my wife says she'd skip Rome but I disagree", "Rome, Florence, Venice"],
    ["Rome is too long", "Rome, Florence, Venice"],
    ["I don't want to fly from Venice", "Rome, Florence, Venice"],
    ["we'll do Naples next time", "Rome, Florence, Venice"],
  ].map(([text, expected]) => [text, `Oslo > ${expected} 06-01..06-11`]),
  italy,
);

reads(
  "changes to its ends",
  [
    ["change the origin from London to Leeds", "Leeds > Rome"],
    ["change the destination from Rome to Milan", "London > Milan"],
    ["Leeds is where we leave from", "Leeds > Rome"],
  ].map(([text, expected]) => [text, `${expected} 05-10..05-15`]),
  rome,
);

it("asks for the time of day of a later flight", () => {
  expect(converse(["can we get a later flight back", "evening"], rome).brief.returnTime).toBe("evening");
});

reads("short answers and second thoughts", [
  ["London to Rome // 19-22", "London > Rome 01-19..01-22"],
  ["London to Vienna or Budapest 3-9 March // actually both", "London > Vienna, Budapest 03-03..03-09"],
  ["from London or Leeds to Rome 3-9 March // both", "? > Rome 03-03..03-09"],
  ["London to Vienna and Budapest 3-9 March // never mind Budapest", "London > Vienna 03-03..03-09"],
  [
    "London to Vienna and Budapest 3-9 March // never mind Budapest is fine",
    "London > Vienna, Budapest 03-03..03-09",
  ],
  [
    "London to Paris in May for a week // scrap May, June is quieter",
    "London > Paris [06-01..06-30] 7 nights",
  ],
  ["we nearly booked Cancun", "? > ?"],
  ["London to Lisbon 3-9 March, we nearly booked Cancun", "London > Lisbon 03-03..03-09"],
  [
    "Denver to Austin 12 May in economy // let's try business for 2 people",
    "Denver > Austin 05-12.. business",
  ],
  ["Denver to Austin 12 May in business // any class will do", "Denver > Austin 05-12.."],
  ["Denver to Austin 12 May // oops, other way round // yes", "Austin > Denver 05-12.."],
]);

reads(
  "a second stop that shares the time",
  [
    ["split the time with Naples", "Rome, Naples"],
    ["split the time between Rome and Florence", "Rome, Florence"],
    ["I'll split the cost with Sofia", "Rome"],
    ["June is quieter", "Rome"],
  ].map(([text, expected]) => [text, `London > ${expected} 05-10..05-15`]),
  rome,
);

reads(
  "the sharing of nights",
  [
    ["4 in Bangkok and the rest in Phuket", "Bangkok 4, Phuket"],
    ["more nights in Phuket", "Bangkok, Phuket"],
    ["more nights in Phuket // the first one", "Bangkok 2, Phuket 7"],
    ["more nights in Phuket // 7 nights", "Bangkok, Phuket 7"],
    ["more time in Phuket, say 7 nights", "Bangkok, Phuket 7"],
    ["less time in Phuket // the first one", "Bangkok 4, Phuket 5"],
  ].map(([text, expected]) => [text, `London > ${expected} 03-03..03-13`]),
  planned("London to Bangkok and Phuket 3-13 March"),
);

it("makes no booking of a hotel that was nearly booked", () => {
  expect(
    converse(["London to Lisbon 3-9 March, we nearly booked the Hilton"]).brief.bookings,
  ).toBeUndefined();
});

it.each([
  ["food, museums, comfortable", "comfortable"],
  ["cheap, clean, comfortable", "budget"],
  ["I'll bring comfortable shoes", undefined],
])("reads the standard in %j", (wishes, standard) => {
  expect(converse([`London to Lisbon 3-9 March, ${wishes}`]).brief.standard).toBe(standard);
});
