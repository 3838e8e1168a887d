import { LIMITS } from "@/lib/trip/limits";
import { cutAtHeadings, type Heading } from "./headings";
import { type PastedLine, plainLines } from "./plain-lines";

/** `opening` is the rest of the heading's own line, and `section` a title above it, such as a city's name. */
export type OutlineDay = { heading: Heading; opening: string; section?: string; lines: PastedLine[] };

/** A paste cut into days. `around` is what is said before, between and after them. */
export type PlanOutline = { days: OutlineDay[]; around: string[] };

/** A heading under which nothing is planned. */
const APPENDIX =
  /^(?:\p{L}+ ){0,2}(tips?|notes?|budget|costs?|questions?|accommodation|where to (stay|eat)|getting around|packing|summary|recommendations|things to know|good to know|edit|tl;?dr)\b[^.]{0,25}$/iu;

const isSameDay = (one: Heading, other: Heading) =>
  (["ordinal", "date", "weekday"] as const).some(
    (part) => one[part] !== undefined && one[part] === other[part],
  ) &&
  (one.ordinal ?? other.ordinal) === (other.ordinal ?? one.ordinal) &&
  (one.date ?? other.date) === (other.date ?? one.date);

export function outlineOf(text: string): PlanOutline {
  const outline: PlanOutline = { days: [], around: [] };
  const lines = plainLines(text);
  let open: OutlineDay | undefined;
  let section: string | undefined;
  for (const [at, line] of lines.entries()) {
    const last = outline.days.at(-1);
    const [first, ...headed] = cutAtHeadings(line.text, last?.heading);
    const next = lines[at + 1];
    const isAboveADay =
      next && headed.length === 0 && cutAtHeadings(next.text, last?.heading)[0]?.text === "";
    const isSetOff = !line.isBullet && (line.isTitle || line.followsGap || !open);
    const isSection =
      isAboveADay && isSetOff && line.text.length < 60 && (open?.lines.length !== 0 || open.opening !== "");
    if (isSection) section = line.text;
    if (
      isSection ||
      (!line.isBullet && APPENDIX.test(line.text) && (line.isTitle || line.text.endsWith(":")))
    )
      open = undefined;
    // After a list, a paragraph by itself talks about the plan.
    const isTalk = line.followsGap && !line.isBullet && !line.isTitle && /[.?!]$/.test(line.text);
    if (isTalk && open?.lines.at(-1)?.isBullet && !/^\S+( \S+)?:/.test(line.text)) open = undefined;

    if (first?.text && open) open.lines.push({ ...line, text: first.text });
    else if (first?.text) outline.around.push(first.text);
    for (const { heading = {}, text: opening } of headed) {
      const before = outline.days.at(-1);
      // "Day 1" with its date on the next line is one heading, and a table repeats its day on every row.
      const isContinued =
        before?.lines.length === 0 &&
        !before.opening &&
        Object.keys(heading).every((part) => !(part in before.heading));
      if (before && (isContinued || isSameDay(before.heading, heading))) {
        open = before;
        open.heading = { ...before.heading, ...heading };
        if (isContinued) open.opening = opening;
        else if (opening && opening !== open.opening)
          open.lines.push({ ...line, isTitle: false, text: opening });
      } else if (outline.days.length <= LIMITS.days) {
        open = { heading, opening, section, lines: [] };
        outline.days.push(open);
        section = undefined;
      }
    }
  }
  return outline;
}

/** Whether a text is set out day by day. `readPlan` also needs things to do in those days. */
export const looksLikePlan = (text: string) => outlineOf(text).days.length > 1;
