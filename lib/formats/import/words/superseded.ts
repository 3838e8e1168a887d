import type { TextSpan } from "./lines";
import type { Sheet } from "./sheet";

const MOST_LINES = 14;
const MOVED_FROM =
  /(?:chang|mov|reschedul|retim|verschoben|geandert|modifi|cambi|alterad|spostat|gewijzigd|passe).{0,60}\b(?:from|von|de|du|del|dal|dalle|das|van)(?: las| le)? $/;

/** In a notice of a change, tells what held before the change from what holds now. */
export function supersededIn(sheet: Sheet): (value: TextSpan) => boolean {
  const gone = new Set<number>();
  const news = sheet.labelsWith("current");
  for (const { line, from, heads } of sheet.labelsWith("former")) {
    const { cells = [], isProse } = sheet.lines[line] ?? {};
    const opens = !isProse && (heads || from - (cells[0]?.from ?? 0) < 12);
    if (!opens || news.some((label) => label.line === line)) continue;
    const hasValue = [...sheet.clocks, ...sheet.dates].some((value) => value.line === line);
    if (hasValue) {
      if (from - (cells[0]?.from ?? 0) < 12) gone.add(line);
      continue;
    }
    // The lines under an "old" heading are superseded up to the next "new" heading, or else to the paragraph's end.
    const next = news.find((label) => label.line > line && label.line <= line + MOST_LINES)?.line;
    const block = sheet.lines[line + 1]?.block;
    for (
      let each = line;
      next ? each < next : each <= line + 1 || sheet.lines[each]?.block === block;
      each++
    ) {
      if (each >= sheet.lines.length) break;
      gone.add(each);
    }
  }

  return (value) => {
    if (gone.has(value.line)) return true;
    const plain = sheet.lines[value.line]?.plain ?? "";
    if (/\d/.test(sheet.textOf(value)) && MOVED_FROM.test(plain.slice(0, value.from))) return true;
    const label = sheet.labels[value.line]?.findLast(
      ({ role, to }) => to <= value.from && (role === "former" || role === "current"),
    );
    if (label) return label.role === "former" && !/[);]/.test(plain.slice(label.to, value.from));
    const header = news.findLast(
      ({ line }) =>
        line < value.line &&
        line >= value.line - MOST_LINES &&
        sheet.labels[line]?.some(({ role }) => role === "former"),
    );
    const cell =
      header && (sheet.lines[header.line]?.cells.length ?? 0) > 1 && sheet.inColumn(value, header.line);
    if (!cell || (sheet.lines[value.line]?.cells.length ?? 0) < 2) return false;
    return !!sheet.labels[cell.line]?.some((each) => each.role === "former" && sheet.cellOf(each) === cell);
  };
}
