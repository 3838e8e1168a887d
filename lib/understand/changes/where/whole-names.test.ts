import { describe, expect, it } from "vitest";
import { converse, inShort, planned } from "@/test/conversation";
import { MemoryThread } from "@/test/memory-thread";

const first = (text: string) => inShort(converse([text]).brief);
const after = (opening: string, text: string) => converse([text], planned(opening));

describe("a longer name", () => {
  it.each([
    [
      "Val Gardena 6-13 February from Dublin. We'd love to do the Sella Ronda",
      "Selva di Val Gardena",
      "Skiing the Sellaronda",
    ],
    ["Florence 3-7 May from Leeds, we want to see the David", "Florence", "Accademia Gallery"],
    ["Florence 3-7 May from Leeds, we must see Michelangelo's David", "Florence", "Accademia Gallery"],
    ["Innsbruck 3-7 July from Leeds. We'd love to do the Stubaier Ronda", "Innsbruck", "Stubaier Ronda"],
  ])("is a sight, and no stop: %s", (text, to, name) => {
    expect(first(text)).toMatchObject({ to, mustSee: [{ name }] });
  });

  it("is one stop, and not the towns that its words name", () => {
    expect(first("Road trip from Denver 3-10 June: Ouray, Mesa Verde and Moab").to).toBe(
      "Ouray, Mesa Verde National Park, Moab",
    );
  });

  it("is owned up to where only a far hamlet has it", () => {
    const { brief, ...rest } = converse(["Portland, Bend and Painted Hills 3-10 May from Boston"]);
    expect(inShort(brief).to).toBe("Portland, Bend");
    expect(JSON.stringify(rest)).toContain("Painted Hills");
  });

  it("may end in a day's name", () => {
    const { edits } = after(
      "Singapore 8-11 March from Perth",
      "Add dinner at Lau Pa Sat on Tuesday at 7:30pm",
    );
    expect(edits).toMatchObject([{ title: "Dinner at Lau Pa Sat", date: "2027-03-09" }]);
  });

  it("may be cut short before its country", () => {
    const { stops } = converse(["St Lucia, South Africa 3-10 May from London"]).brief;
    expect(stops.map(({ place }) => place.country)).toEqual(["ZA"]);
  });
});

it.each([
  "Rome 3-7 May from Leeds with my son Levi",
  "Me and Milos want to go to Rome 3-7 May from Leeds",
  "My daughter Verona and I want a week in Rome from Leeds in May",
  "Going to Rome from Leeds 3-7 May with Cody and Charlotte",
  "Rome from Leeds 3-7 May with Tom, Sofia and Florence",
])("a companion is no stop: %s", (text) => {
  expect(first(text)).toMatchObject({ from: "Leeds", to: "Rome" });
});

describe("a route's ends", () => {
  const ANDALUSIA = "Granada then Seville then Cordoba 3-12 May from Oslo, hire car";

  it("a road trip sets out from where it is said to", () => {
    expect(first("Road trip from Las Vegas 3-10 May, Zion, Bryce Canyon and Page, 2 adults").from).toBe(
      "Las Vegas",
    );
  });

  it.each([
    ["We start and finish in Seville", /^Sevill\w, Granada, C.rdoba, Sevill\w$/],
    ["We need to finish in Malaga. Skip Granada.", /^Sevill\w, C.rdoba, M.laga$/],
    ["We drop it at Malaga", /C.rdoba, M.laga$/],
  ])("%s", (text, route) => {
    const { from, to } = inShort(after(ANDALUSIA, text).brief);
    expect([from, to]).toEqual(["Oslo", expect.stringMatching(route)]);
  });

  it("a circuit ends where the car is dropped", () => {
    const { to } = first(
      "The Garden Route from Manchester. Pick up the car in Cape Town 6 March, drop it at Port Elizabeth on 14 March. Want Hermanus, Oudtshoorn, Knysna and Tsitsikamma.",
    );
    expect(to).toMatch(/Port Elizabeth$/);
  });
});

it("a sight that is wanted is not taken out", () => {
  const { edits, brief } = after(
    "A lazy beach week in Aruba, May 8-15, from Boston",
    "We don't want to rent a car. Just Eagle Beach every day, and keep Oranjestad as the one outing.",
  );
  expect(edits.filter(({ op }) => op === "remove")).toEqual([]);
  expect(brief).toMatchObject({ mustSee: [{ name: "Eagle Beach" }] });
});

it("a resident who needs no hotel is at home", () => {
  expect(
    first("I live in York. My sister's staying with me 20-21 February, so no hotel or travel needed."),
  ).toMatchObject({ to: "York", atHome: true });
});

it("a sight on the way is seen on the day that was asked for", async () => {
  const thread = new MemoryThread();
  await thread.say(
    "Family of four (kids 8 and 11) doing a week's road trip round Slovenia, 10-17 July 2027, starting and ending in Ljubljana. Bled, Bovec, Piran and the Postojna caves are the must sees.",
  );
  await thread.say(
    "We need to be back by 3pm on the 17th. Can we do Postojna on Thursday instead of Trieste?",
  );
  const visits = thread.state.trip?.items.filter(
    ({ kind, title }) => kind === "visit" && title.includes("Postojna"),
  );
  expect(visits?.map(({ start }) => start.slice(0, 10))).toEqual(["2027-07-15"]);
});
