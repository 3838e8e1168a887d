import type { Brief } from "@/lib/trip/brief";
import type { State } from "@/lib/trip/state";

/** What a follow-up must leave alone, unless it is about that. */
export const FACTS = {
  origin: ({ origin }: Brief) => origin?.name,
  stops: ({ stops }: Brief) => stops.map(({ place }) => place.name).join(),
  departDate: ({ departDate }: Brief) => departDate,
  returnDate: ({ returnDate }: Brief) => returnDate,
  adults: ({ adults }: Brief) => adults,
};

export type Step = {
  message: string;
  about: (keyof typeof FACTS)[];
  isDone: (state: State, reply: string) => boolean;
};

/** A plan and its follow-ups. The traveller's clock stands at 2 January 2027. */
export const STEPS: Step[] = [
  {
    message: "Oslo to Lisbon 12-16 March, 2 adults",
    about: ["origin", "stops", "departDate", "returnDate", "adults"],
    isDone: ({ brief, trip }) =>
      !!brief &&
      !!trip &&
      Object.values(FACTS)
        .map((fact) => fact(brief))
        .join() === "Oslo,Lisbon,2027-03-12,2027-03-16,2",
  },
  { message: "We are 3 adults now", about: ["adults"], isDone: ({ brief }) => brief?.adults === 3 },
  {
    message: "Come back on 17 March instead",
    about: ["returnDate"],
    isDone: ({ trip }) => trip?.days?.at(-1)?.date === "2027-03-17",
  },
  {
    message: "What will the weather be like?",
    about: [],
    isDone: (_, reply) => /°|degrees|rain/i.test(reply),
  },
];
