import { expect, it } from "vitest";
import { converse, inShort } from "@/test/conversation";

const ASKED = "Springfield 3-6 May from London";

it.each(["None of those", "no, neither.", "None of them!"])("lets a doubtful place go: %s", (reply) => {
  expect(converse([ASKED, reply]).question?.about).toContain("destination");
});

it("takes another place for an answer", () => {
  expect(inShort(converse([ASKED, "None of those. I meant Chicago"]).brief).to).toBe("Chicago");
});

it("asks which place twice at most", () => {
  expect(converse([ASKED, "2 adults"]).question?.about).toBe("place");
  expect(converse([ASKED, "2 adults", "we like museums"]).question?.about).not.toBe("place");
  expect(converse([ASKED, "2 adults", "do I need a visa?"]).question?.about).toBe("place");
});
