import type { Brief } from "../brief";
import { checkDays } from "../checks/check";
import { type Checked, checked } from "../checks/ways-out";
import { notice, remedy, withRemedies, word } from "../notices/notice";
import type { Problem, Trip } from "../trip";
import { editWritten } from "./edit-written";
import { isOfAnOuting, keyOf, type Mend, mendsFor } from "./mend";

// The remedies that are listed are the ones that "Fix them all" makes, so both come from here.

const MOST_CHOICES = 3;
/** Past this many, a problem keeps the checker's plain remedies until earlier ones are mended. */
const MOST_SEARCHED = 25;
const MOST_STEPS = 5;
/** Rules in the order that they are mended. A closed day comes first, since its remedy changes the date. */
const URGENCY = ["pace", "closed", "travel", "overlap", "limits"];

const urgency = ({ rule, code }: Problem) => (code === "problem.closed" ? -1 : URGENCY.indexOf(rule ?? ""));
/** One change that mends several problems beats a smaller one for each. */
const worth = ({ cost, gain, way }: Mend) => cost - (way === "drop" ? 0 : gain);

const after = (subject: Checked, { edits }: Mend): Checked =>
  edits.reduce(
    (each, edit) => ({ ...each, trip: { ...each.trip, items: editWritten(each, edit) } }),
    subject,
  );

/**
 * The steps that mend each problem, worked out on the plan as the steps before them leave it, so that all can be taken
 * together. Further steps mend any new problem that they cause. Problems that the same steps mend share them.
 */
export function* mendsInTurn(
  brief: Brief,
  trip: Trip,
  problems: Problem[],
): Generator<void, Map<Problem, Mend[]>> {
  const found = new Map<Problem, Mend[]>();
  const listed = problems.filter((each) => isOfAnOuting(trip, each)).slice(0, MOST_SEARCHED);
  let subject = checked(brief, trip);
  let standing = checkDays(subject);
  const stands = (problem: Problem) => standing.some((each) => keyOf(each) === keyOf(problem));
  for (const problem of listed.toSorted((a, b) => urgency(a) - urgency(b))) {
    if (found.has(problem)) continue;
    const others = listed.filter((each) => each !== problem && !found.has(each) && stands(each));
    const known = new Set(standing.map(keyOf).filter((key) => key !== keyOf(problem)));
    const steps: Mend[] = [];
    while (steps.length < MOST_STEPS) {
      const next = standing.find((each) => !known.has(keyOf(each)) && isOfAnOuting(subject.trip, each));
      if (!next) break;
      const [best] = (yield* mendsFor(subject, next)).toSorted((a, b) => worth(a) - worth(b));
      if (!best) break;
      steps.push(best);
      subject = after(subject, best);
      standing = checkDays(subject);
    }
    if (steps.length === 0) continue;
    for (const mended of [problem, ...others.filter((each) => !stands(each))]) found.set(mended, steps);
  }
  return found;
}

function asRemedy(steps: Mend[]) {
  const [only, second] = steps;
  const told =
    only && !second ? only.told : notice("remedy.steps", { steps: steps.map((step) => word(step.told)) });
  return remedy(told, ...steps.flatMap(({ edits }) => edits));
}

/** Whether steps mend a problem on the plan as it is, without those that come before them. */
function standAlone(subject: Checked, problem: Problem, steps: Mend[], all: Mend[][]): boolean {
  const namedBy = (mends: Mend[]) =>
    mends.flatMap(({ edits }) =>
      edits.flatMap((edit) =>
        edit.op === "swap_days"
          ? []
          : [edit.itemId, ...(edit.op === "move" && edit.beforeId ? [edit.beforeId] : [])],
      ),
    );
  const dateOf = ({ trip }: Checked, id: string) =>
    trip.items.find((item) => item.id === id)?.start.slice(0, 10);
  const ready = all.slice(0, all.indexOf(steps)).flat().reduce(after, subject);
  return (
    namedBy(steps).every((id) => dateOf(ready, id) === dateOf(subject, id)) &&
    !checkDays(steps.reduce(after, subject)).some((each) => keyOf(each) === keyOf(problem))
  );
}

/** A written plan's problems, each with what "Fix them all" does for it, and then other changes that would mend it alone. */
export function* withMends(brief: Brief, trip: Trip): Generator<void, Problem[]> {
  const subject = checked(brief, trip);
  const inTurn = yield* mendsInTurn(brief, trip, trip.problems);
  const problems: Problem[] = [];
  for (const problem of trip.problems) {
    const steps = inTurn.get(problem);
    if (!steps) {
      problems.push(problem);
      continue;
    }
    const first = standAlone(subject, problem, steps, [...new Set(inTurn.values())])
      ? asRemedy(steps)
      : remedy(notice("remedy.with-the-rest", { steps: steps.map(({ told }) => word(told)) }), { op: "fix" });
    // Taking something out is offered beside a gentler change only where it is the problem's own item.
    const others = (yield* mendsFor(subject, problem))
      .filter(
        ({ way, edits: [edit] }) =>
          way !== "drop" || (edit?.op === "remove" && edit.itemId === problem.itemId),
      )
      .map((mend) => asRemedy([mend]))
      .filter(({ label }) => label !== first.label);
    problems.push(withRemedies(problem, [first, ...others].slice(0, MOST_CHOICES)));
  }
  return problems;
}
