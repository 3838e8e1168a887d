import { expect, it } from "vitest";
import { converse } from "@/test/conversation";
import { judgeConversation, readConversations } from "./conversations";
import { judgeTurn } from "./judge-turn";

const faults = await readConversations("test/conversations/faults.jsonl");

it.each(faults.map((conversation) => [conversation.kind, conversation.turns.at(-1).say, conversation]))(
  "the built-in planner gets past %s: %s",
  async (_kind, _said, conversation) => {
    const turns = await judgeConversation(conversation);
    expect(turns.map(({ failed }) => failed)).toEqual(
      conversation.turns.filter((turn) => turn.expect).map(() => []),
    );
  },
);

it.each([
  ["Oslo to Rome 3-7 May", "right"],
  ["Oslo to Rome", "missed"],
  ["Oslo to Rome 3-8 May", "wrong"],
  ["Oslo to Rome and Naples 3-7 May", "wrong"],
])("judges “%s” to be %s", (text, verdict) => {
  const labels = { origin: "Oslo", destination: "Rome", returnDate: "2027-05-07" };
  expect(judgeTurn(labels, {}, converse([text])).verdict).toBe(verdict);
});
