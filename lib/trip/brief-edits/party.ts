import { z } from "zod";
import type { Brief } from "../brief";
import { changeBrief, listOrNull } from "./change-brief";
import { LIMITS } from "../limits";
import { RefusedEdit } from "../edits/refused-edit";
import { count, listOf } from "../wording/words";

const countSchema = z.int().min(0).max(1000).optional();

type Change = z.infer<typeof changePartySchema>;
/** `ages` are those that are known, of so many `children`. */
type Counts = { adults?: number; children: number; ages: number[] };

const changePartySchema = z
  .object({
    op: z.literal("change_party"),
    how: z
      .enum(["set", "join", "leave"])
      .describe("`set`: these are the counts now, and one left out stands. Else who joins or drops out"),
    adults: countSchema.describe("Aged 18 or more"),
    children: countSchema.describe("Under 18, counting those in `childAges`"),
    childAges: z.array(z.int().min(0).max(17)).max(100).optional().describe("The ages that are known"),
    people: countSchema.describe("Everyone, where adults were not counted apart"),
  })
  .describe("Change who travels");

function changeParty(brief: Brief, change: Change): Brief {
  const ages = brief.childAges ?? [];
  const was = { adults: brief.adults, ages, children: ages.length + (brief.childrenOfUnknownAge ?? 0) };
  const now = { set: stated, join: joined, leave: left }[change.how](was, change);
  const size = (now.adults ?? 1) + now.children;
  if ((now.adults ?? 1) < 1) throw new RefusedEdit("A trip needs at least one adult.");
  if (size > LIMITS.travellers)
    throw new RefusedEdit(`A trip can have ${LIMITS.travellers} travellers at most, and that is ${size}.`);
  return changeBrief(brief, {
    adults: now.adults,
    childAges: listOrNull(now.ages),
    childrenOfUnknownAge: now.children - now.ages.length || null,
  });
}

/** Those who join or leave. Whoever is not said to be a child is an adult. */
function countsOf({ adults, people = 0, children = 0, childAges = [] }: Change): Required<Counts> {
  const young = Math.max(children, childAges.length);
  return { adults: adults ?? Math.max(0, people - young), children: young, ages: childAges };
}

function stated(was: Counts, change: Change): Counts {
  const { adults, people, childAges } = change;
  const rest = people === undefined || adults === undefined ? undefined : Math.max(0, people - adults);
  // A new total no larger than the number of adults ("just the two of us") removes the children.
  const others = people !== undefined && people <= (was.adults ?? 1) ? 0 : was.children;
  const children = Math.max(change.children ?? rest ?? childAges?.length ?? others, childAges?.length ?? 0);
  return {
    adults: adults ?? (people === undefined ? was.adults : people - children),
    children,
    ages: childAges ?? (children >= was.ages.length ? was.ages : []),
  };
}

function joined(was: Counts, change: Change): Counts {
  const { adults, children, ages } = countsOf(change);
  return {
    adults: adults > 0 ? (was.adults ?? 1) + adults : was.adults,
    children: was.children + children,
    ages: [...was.ages, ...ages],
  };
}

function left(was: Counts, change: Change): Counts {
  const gone = countsOf(change);
  const children = was.children - gone.children;
  if (children < 0) throw new RefusedEdit(`The party has ${count(was.children, "child", "children")}.`);
  const ages = gone.ages.reduce((rest, age) => rest.filter((_, at) => at !== rest.indexOf(age)), was.ages);
  if (ages.length > children && children > 0 && new Set(ages).size > 1)
    throw new RefusedEdit(`The children are aged ${listOf(was.ages.map(String))}. Which is not coming?`);
  return {
    adults: gone.adults > 0 ? (was.adults ?? 1) - gone.adults : was.adults,
    children,
    ages: ages.slice(0, children),
  };
}

export const PARTY_OPERATIONS = [{ schema: changePartySchema, apply: changeParty }] as const;
