import { expect, it } from "vitest";
import { converse, inShort } from "@/test/conversation";
import { MemoryThread } from "@/test/memory-thread";

it.each([
  ["My niece is training in Lyon and I'd love to visit. I'm in Glasgow. 3-8 May.", "Glasgow", "Lyon"],
  ["We'd like to go to Munich from Cork. We'd like to see Salzburg as well.", "Cork", "Munich, Salzburg"],
])("gives one origin to the whole of “%s”", (text, from, to) =>
  expect(inShort(converse([text]).brief)).toMatchObject({ from, to }),
);

it("takes “it” for the town that was just named", async () => {
  const thread = new MemoryThread();
  await thread.say("Oslo to Madrid 3-12 May, 2 adults");
  await thread.say("My wife has been reading about Valencia. Add it after Madrid.");
  expect(inShort(thread.state.brief).to).toBe("Madrid, Valencia");
});

it.each([
  [
    "I want to take my nephew, who is 9, to Rome 3-7 May. We would fly from Leeds.",
    { adults: 1, childAges: [9] },
  ],
  ["Leeds to Rome 3-7 May for Mr and Mrs Okafor", { adults: 2 }],
  ["Grandparents taking two grandkids (5, 7) from Leeds to Rome 3-7 May", { adults: 2, childAges: [5, 7] }],
  ["Leeds to Rome 3-7 May\nAdults: 2\nChildren: 3", { adults: 2, childrenOfUnknownAge: 3 }],
  ["Rome from Leeds. Home by 20 June, leaving on the 11th.", { departDate: "2027-06-11" }],
])("reads “%s”", (text, fields) => expect(converse([text]).brief).toMatchObject(fields));
