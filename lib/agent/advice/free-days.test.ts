import { afterAll, expect, test } from "vitest";
import { plan } from "@/test/scripted-model/calls";
import { senderTo } from "@/test/scripted-model/sender";
import { startScriptedModel } from "@/test/scripted-model/server";

const model = await startScriptedModel();
afterAll(() => model.close());
const send = senderTo(model);

test("an empty day of arriving or leaving is not called a free day", async () => {
  const days = ["03", "05", "07"].map((date) => ({ date: `2027-05-${date}`, entries: [] }));
  const { trip } = await send([plan("Rome, Italy"), { name: "edit_trip", args: { days } }]);
  const free = trip.days.filter(({ notes }) => notes?.some((note) => note.startsWith("A free day")));
  expect(free.map(({ date }) => date)).toEqual(["2027-05-05"]);
});
