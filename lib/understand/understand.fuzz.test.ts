import fc from "fast-check";
import { expect, it } from "vitest";
import { briefSchema } from "@/lib/trip/brief";
import { operationSchema } from "@/lib/trip/operations";
import { questionSchema } from "@/lib/trip/dialogue/question";
import { converse, planned } from "@/test/conversation";

const WORDS =
  `to from then and or not in on at for with the a my of until back home return leave drop add move swap
  make it instead undo lighter free day days night nights week weeks month weekend later earlier more less next this last
  first third two 0 1 2 3 12 28 31 99 2027 9999 1e9 99999999999999999999 1.5 0.5 3/4 31/2 2027-02-30 14.05. 9:30 25:61 4pm
  noon 3rd 0th 99th may march february friday sun tomorrow easter summer mid adults kids aged year old baby wife people
  $ € 900 2k each budget Paris Rome london Springfield Nice LAX NRT Japan Georgia Xyzzy Louvre Orsay dinner sunset booked JL61
  lands flight train nap somewhere warm 5h museums what weather ? . , - : / ( __proto__ constructor quiero de 東京 🙂`.split(
    /\s+/,
  );

const message = fc.oneof(
  {
    weight: 9,
    arbitrary: fc
      .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 14, size: "max" })
      .map((words) => words.join(" ")),
  },
  { weight: 1, arbitrary: fc.string({ unit: "binary" }) },
);

it("gives a valid brief, operations and question for any conversation", () => {
  const starts = [
    {},
    planned("London to Paris 3-7 May, 2 adults"),
    planned("from Oslo, Rome then Paris 1-9 June"),
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...starts),
      fc.array(message, { minLength: 1, maxLength: 3 }),
      (start, messages) => {
        const { brief, operations, question } = converse(messages, start);
        expect(briefSchema.parse(brief)).toEqual(brief);
        expect(operationSchema.array().safeParse(operations).error).toBeUndefined();
        expect(questionSchema.optional().safeParse(question).error).toBeUndefined();
        expect(question?.text).not.toBe("");
      },
    ),
    { seed: 20270102, numRuns: 300 },
  );
}, 60_000);
