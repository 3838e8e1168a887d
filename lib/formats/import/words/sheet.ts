import { type Clock, clocksIn } from "./clocks";
import { clutterIn } from "./clutter";
import { type Label, labelsIn } from "./find-labels";
import { best, type Cell, type DocumentLine, overlaps, type TextSpan } from "./lines";
import { paperworkIn } from "./paperwork";
import { remarksIn } from "./remarks";
import { type DateEvidence, type DatedSpan, settleDates } from "./settle-dates";
import type { LabelRole } from "./vocabulary/labels";
import { datesIn } from "./written-dates";

/** The most dates, and times, that are read: enough for forty rides, and a bound on the work of pairing them. */
const MOST_VALUES = 160;
const MOST_ROWS = 40;
const ASIDE_REACH = 35;
const MOST_LINES_UNDER_A_HEADING = 5;
/** Labels that do not end the heading above them, as "Date" and "Address" under "Pick-up". */
const SUBHEADINGS: LabelRole[] = ["starts", "venue", "address", "platform", "phone", "from", "to"];
const RANGE =
  /^\s*(?:[-–—~]|to|and|until|till|through|bis(?: zum)?|und|au?|et|al|y|e|hasta(?: el| las)?|a las|alle|as|ate|tot|en|t\/m|->|→)?\s*$/;

const keyOf = ({ line, from }: TextSpan) => `${line} ${from}`;

/** A text with its layout, its labels, and the dates and times that stand in it. */
export class Sheet {
  readonly dates: DatedSpan[];
  readonly clocks: Clock[];
  readonly labels: Label[][];
  readonly clutter: Set<number>;
  readonly remarks: Set<number>;
  #paperwork = new Set<string>();

  constructor(
    readonly lines: DocumentLine[],
    evidence: DateEvidence,
  ) {
    this.labels = lines.map(labelsIn);
    this.clutter = clutterIn(lines);
    const written = lines.map((line, index) => (this.clutter.has(index) ? [] : datesIn(line, index)));
    this.dates = settleDates(written.flat().slice(0, MOST_VALUES), evidence);
    this.remarks = remarksIn(lines, this.dates, evidence);
    const clocksOf = (isLoose: boolean) =>
      lines
        .flatMap((line, index) => clocksIn(line, index, written[index] ?? [], isLoose))
        .filter(({ line }) => !this.clutter.has(line))
        .slice(0, MOST_VALUES);
    const plain = clocksOf(false);
    const hasColons =
      plain.filter((clock) => this.textOf(clock).includes(":") && !this.remarks.has(clock.line)).length > 1;
    const isSure = (clock: Clock) =>
      !this.remarks.has(clock.line) || plain.some((each) => overlaps(each, clock));
    this.clocks = hasColons ? plain : clocksOf(true).filter(isSure);
    this.#paperwork = new Set(paperworkIn(this, evidence).map(keyOf));
  }

  textOf = ({ line, from, to }: TextSpan) => this.lines[line]?.text.slice(from, to) ?? "";

  cellOf = (span: TextSpan): Cell | undefined =>
    this.lines[span.line]?.cells.findLast(({ from }) => from <= span.from);

  /** The plain words between two things on one line. */
  between = (one: TextSpan, other: TextSpan) =>
    one.line === other.line ? this.lines[one.line]?.plain.slice(one.to, other.from) : undefined;

  isRange = (one: TextSpan, other: TextSpan) => RANGE.test(this.between(one, other) ?? "no");

  labelsWith = (...roles: LabelRole[]) => this.labels.flat().filter(({ role }) => roles.includes(role));

  /** The cell of another line that is in the same column. */
  inColumn(span: TextSpan, line: number): Cell | undefined {
    const [own, here, there] = [this.cellOf(span), this.lines[span.line], this.lines[line]];
    if (!own || !here || !there) return undefined;
    if (here.cells.length === 1 && there.cells.length === 1 && own.column === there.cells[0]?.column)
      return there.cells[0];
    if (here.text.includes("\t") || there.text.includes("\t"))
      return there.cells.find(({ column }) => column === own.column);
    const near = there.cells.filter(({ from, to }) => from < own.to + 2 && own.from < to + 2);
    const aligned = best(near, ({ from }) => -Math.abs(from - own.from));
    return (
      aligned ?? (here.cells.length === there.cells.length ? there.cells[here.cells.indexOf(own)] : undefined)
    );
  }

  /** In lines, with more for a break between paragraphs, and a little for another column. */
  distance(one: TextSpan, other: TextSpan): number {
    if (one.line === other.line) {
      const gap = Math.max(one.from - other.to, other.from - one.to, 0);
      return Math.min(gap, 100) / 250 + (this.cellOf(one) === this.cellOf(other) ? 0 : 0.1);
    }
    const lines = Math.abs(one.line - other.line);
    const breaks = Math.abs((this.lines[one.line]?.block ?? 0) - (this.lines[other.line]?.block ?? 0));
    const isAligned = lines < 8 && this.inColumn(one, other.line) === this.cellOf(other);
    return lines + Math.min(breaks, 2) * 0.7 + (isAligned ? 0 : 0.4);
  }

  /**
   * Which of `roles` a value has: by the label before it, its column's heading, or the heading above it.
   * A label is used up by the first of `peers` after it.
   */
  roleOf(value: TextSpan, roles: LabelRole[], peers: TextSpan[] = []): LabelRole | undefined {
    if (roles.includes("aside") && this.#paperwork.has(keyOf(value))) return "aside";
    const cell = this.cellOf(value);
    const before = (this.labels[value.line] ?? []).filter(({ to }) => to <= value.from);
    const peer = peers.findLast(({ line, to }) => line === value.line && to <= value.from);
    const free = before.filter(({ from }) => from >= (peer?.to ?? 0));
    const own = free.findLast(
      (label) =>
        roles.includes(label.role) &&
        (label.heads || label.from >= (cell?.from ?? 0) || label.from === this.cellOf(label)?.from),
    );
    // An `aside` label does not apply to a distant trip date: "Deposit received, and the room is yours from 5 May".
    const isOutOfReach =
      own?.role === "aside" &&
      !own.heads &&
      "isInTrip" in value &&
      !!value.isInTrip &&
      value.from - own.to > ASIDE_REACH;
    if (own && !isOutOfReach) return own.role;
    if (peer && this.cellOf(peer) === cell) {
      const shared = this.roleOf(peer, roles, peers);
      const isSpread = shared !== "departs" && shared !== "arrives" && this.isRange(peer, value);
      return isSpread || (shared === "aside" && this.lines[value.line]?.isProse) ? shared : undefined;
    }
    const isOwnField = before.some(({ heads, role }) => heads && !SUBHEADINGS.includes(role));
    return isOwnField || this.remarks.has(value.line) ? undefined : this.#roleAbove(value, roles, peers);
  }

  #roleAbove(value: TextSpan, roles: LabelRole[], peers: TextSpan[]): LabelRole | undefined {
    const isRow = (line: number) =>
      (this.lines[line]?.cells.length ?? 0) > 1 || !!this.lines[line]?.text.includes("\t");
    let isUsedUp = false;
    for (let line = value.line - 1; line >= Math.max(0, value.line - MOST_ROWS); line--) {
      const labels = this.labels[line] ?? [];
      const isNear = value.line - line <= MOST_LINES_UNDER_A_HEADING && !isUsedUp;
      if (!isNear && !(isRow(value.line) && (isRow(line) || isRow(line - 1)))) break;
      // A heading on a line of its own stands over every column.
      const cell = this.inColumn(value, line) ?? (isRow(line) ? undefined : this.lines[line]?.cells[0]);
      const headings = labels.filter((label) => label.heads && cell && overlaps(label, cell));
      const heading = headings.findLast(({ role }) => roles.includes(role));
      const isHeaderRow =
        new Set(labels.filter(({ alone }) => alone).map((label) => this.cellOf(label))).size > 1;
      if (isHeaderRow && headings.some(({ alone }) => alone) && !peers.some((peer) => peer.line === line)) {
        return isRow(value.line) || isNear ? heading?.role : undefined;
      }
      isUsedUp ||= peers.some((peer) => cell && overlaps(peer, cell));
      if (heading && isNear && !isUsedUp) {
        const reaches =
          heading.role !== "aside" ||
          (heading.alone && line === value.line - 1 && !peers.some((peer) => peer.line === line));
        return reaches ? heading.role : undefined;
      }
      if (labels.some(({ heads, role }) => heads && !SUBHEADINGS.includes(role)) && !isRow(line))
        isUsedUp = true;
    }
    return undefined;
  }

  /** What a label stands for: the rest of its cell, or else the cell beside it or below it. */
  valueOf(label: Label): TextSpan | undefined {
    const cell = this.cellOf(label);
    if (!cell) return undefined;
    if (!label.alone && label.valueFrom < cell.to)
      return { line: label.line, from: label.valueFrom, to: cell.to };
    const beside = this.lines[label.line]?.cells.find(({ from }) => from > cell.from);
    const isLabel = (other: Cell) =>
      this.labels[other.line]?.some((each) => each.heads && overlaps(each, other));
    if (beside && !isLabel(beside)) return beside;
    const below = this.inColumn(cell, label.line + 1);
    return below && !isLabel(below) ? below : undefined;
  }
}
