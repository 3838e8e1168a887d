import { expect, test } from "vitest";
import { MemoryThread } from "@/test/memory-thread";
import { afterPlanning } from "@/test/talk";

const lisbon = await afterPlanning(
  "Leeds to Lisbon 10-15 May, 2 adults and a 6 year old, £5000, must see the Oceanarium and São Jorge Castle",
);
const italy = await afterPlanning("from New York, Rome then Florence then Venice 1-11 June, 2 adults");
const warm = await afterPlanning("somewhere warm in March from London");

const unchanged = ({ brief, trip }) => ({ brief, trip });

test.each([
  ["what's on day 3", /^\*\*Wednesday 12 May/],
  ["what's on the 20th?", /not one of the trip's days/],
  ["when do we land?", /^- Mon 10 May.*reaches LIS[^\n]*\n\nTimes are local/],
  ["what time is the flight home", /^- Sat 15 May/],
  ["how do we get from the airport to the hotel", /Mon 10 May.*Transfer/],
  ["where are we staying", /5 nights.*no hotel/s],
  ["how far is Belem from the hotel?", /Belém\*\* is \d\.\d km from your stay.*about \d+ min/],
  ["is the castle open?", /São Jorge Castle.*usually open/],
  ["what's closed on monday", /closed on Monday 10 May:.*Jerónimos/],
  ["what should I pack", /light clothes/],
  ["is it good for kids?", /good with children/],
  ["what if it rains?", /Indoors, and in your plan:.*Oceanarium/],
  ["do we need a car?", /has no car[^]*You do not need one/],
  ["any day trips?", /Cascais \(40 min by train/],
  ["what's the pace?", /balanced/],
  ["do the days start at 9?", /balanced/],
  ["who's going again?", /2 adults, 1 child \(aged 6\)/],
  ["are we within budget?", /£5,000 should be enough/],
  ["is £1000 enough?", /^£1,000 is unlikely/],
  ["how much per person?", /a head, over 3 travellers/],
  ["how much is the hotel", /^Stays: £[^\n]*$/],
  ["how much in euros?", /^I estimate €/],
  ["what can we cut to save money", /Budget rooms and simple meals would save about £\d/],
  ["what would it cost in business class?", /more than now\..* I have changed nothing/],
  ["can I get this in my calendar?", /Export/],
  ["can you book it for me", /I book nothing/],
  ["is the tap water safe?", /Tap water in Portugal.*Safe to drink/],
  ["do I need travel insurance?", /^I do not know/],
])("“%s” is answered, and changes nothing", async (question, answer) => {
  const after = await lisbon.say(question);
  expect(after.reply).toMatch(answer);
  expect(unchanged(after)).toEqual(unchanged(lisbon));
});

test.each([
  [["how do we get from Rome to Florence?"], /^- [^\n]*train to Florence[^\n]*\n\nTimes/],
  [["how long are we in Florence?"], /^- Florence: \d nights/],
  [["do I need a hotel on the 1st?"], /no stay on the night of Tuesday 1 June/],
  [["is Venice expensive?"], /^\*\*Venice.*a night for a double room/],
  [["how hot is Florence?", "and Venice?"], /^\*\*Venice.*°C/],
  [["what's on the 3rd?", "and the 4th?"], /^\*\*Friday 4 June/],
  [["tell me about the Colosseum", "how much is it?"], /^\*\*Colosseum/],
  [["pin the Colosseum", "how much is it?"], /^I estimate/],
])("%j is answered about the right part of the trip", async (messages, answer) => {
  const { reply, brief } = await italy.say(...messages);
  expect(reply).toMatch(answer);
  expect(brief).toEqual(italy.brief);
});

test("suggestions can be compared, asked about and passed over, without choosing one", async () => {
  const names = ({ suggestions }) => suggestions.map(({ place }) => place.name);
  const compared = await warm.say("which is cheapest?");
  expect(compared.reply.match(/£[\d,]+–£/g)).toHaveLength(names(warm).length);
  expect((await warm.say(`how hot is ${names(warm)[0]}?`)).brief).toEqual(warm.brief);
  const others = names(await warm.say("any others?"));
  expect([others.length > 0, others.filter((name) => names(warm).includes(name))]).toEqual([true, []]);
});

test("the warmest suggestion comes first when that is what was asked", async () => {
  const [warmest] = warm.suggestions.toSorted((a, b) => b.highC - a.highC);
  const { reply } = await warm.say("which is the warmest?");
  expect(reply).toMatch(new RegExp(`^Warmest first.*\\n\\n- ${warmest.place.name}`));
});

test("a trip to one city has no order of stops to explain", async () => {
  expect((await lisbon.say("why is Lisbon first?")).reply).toMatch(/^- Lisbon is the only stop/);
});

test("a corrected number with no noun is asked about", async () => {
  const asked = await italy.say("sorry I meant four");
  expect([asked.reply, asked.brief]).toEqual([
    expect.stringMatching(/^4 travellers, or 4 nights/),
    italy.brief,
  ]);
});

const paris = await afterPlanning("Oslo to Paris 29 April to 3 May, 2 adults");

test.each([
  ["Is anything closed on 1 May?", /closed on Saturday 1 May: Louvre.*public holiday.*I do not know all/],
  ["is the Louvre open on 1 May?", /It is closed on 1 May/],
  ["is Notre-Dame open on 1 May?", /ordinary week.*public holiday/],
  ["what's closed on friday?", /By their usual weekly hours/],
  ["how do we get to Berlin?", /^Berlin is not a stop of this trip[^\n]*$/],
  ["how do we get to Versailles?", /Versailles\*\* is a day trip: about .* by train each way/],
])("“%s” claims no more than is known", async (question, answer) =>
  expect((await paris.say(question)).reply).toMatch(answer),
);

test.each([
  ["en-US", "what's the weather?", /April 29 it is typically \d+°F by day/, "°C"],
  ["en-GB", "what's the weather?", /29 April it is typically \d+°C by day/, "°F"],
  ["en-US", "what's on day 2?", /\d:\d\d\sPM/, "13:"],
  ["en-US", "how far is the Louvre?", /\d mi from/, " km"],
  ["not a locale", "what's the weather?", /°C \(\d+ °F\)/, "undefined"],
])("in %s, “%s” is answered in the reader's units", async (locale, question, answer, foreign) => {
  const thread = new MemoryThread();
  await thread.say("Oslo to Paris 29 April to 3 May");
  const { reply } = await thread.say(question, { forwardedProps: { locale } });
  expect([reply, reply]).toEqual([expect.stringMatching(answer), expect.not.stringContaining(foreign)]);
});
