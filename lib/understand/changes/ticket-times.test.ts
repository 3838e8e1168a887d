import { expect, test } from "vitest";
import { converse, planned } from "@/test/conversation";

test.each([
  [
    "San Francisco Feb 18-21 from Phoenix. We have tickets for Alcatraz on Friday at 1pm.",
    "2027-02-19",
    "13:00",
  ],
  [
    "Paris 4-8 May from London. Want the Louvre, we have tickets for Wednesday at 2pm.",
    "2027-05-05",
    "14:00",
  ],
  ["Rome 4-8 May from London. Colosseum on Thursday at 10:30am.", "2027-05-06", "10:30"],
  ["Amsterdam 4-8 May from Leeds, with Anne Frank House tickets on 6 May at 4pm", "2027-05-06", "16:00"],
])("keeps the time of the visit in “%s”", (text, date, start) => {
  const { mustSee, departTime } = converse([text]).brief;
  expect(mustSee).toMatchObject([{ date, start }]);
  expect(departTime).toBeUndefined();
});

const trip = planned("San Francisco Feb 18-21 from Phoenix, 2 adults. Alcatraz on Saturday.");

test.each([
  "Alcatraz is sold out on Saturday. There are still tickets for Friday at 1pm.",
  "Alcatraz is sold out on Saturday. The only tickets are Friday at 1pm.",
  "Alcatraz is sold out on Saturday. They still have slots on Friday at 13:00.",
])("“%s” takes the tickets that are left", (text) =>
  expect(converse([text], trip).edits).toMatchObject([
    { op: "move", date: "2027-02-19" },
    { op: "retime", start: "13:00" },
  ]),
);
