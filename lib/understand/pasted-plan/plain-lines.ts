/** A line of pasted text without its markup. `isTitle`: it was set as a heading, in bold or in capitals. */
export type PastedLine = { text: string; isTitle: boolean; isBullet: boolean; followsGap: boolean };

const BULLET = /^(?:[-*+•·▪◦●○‣–—>]+|\d{1,2}[.)](?=\s)|[a-z]\)(?=\s))\s*(?:\[[ xX]?\]\s*)?/;
const PICTURES =
  /[\p{Extended_Pictographic}\p{Regional_Indicator}\u{1F3FB}-\u{1F3FF}☐]|\uFE0F|\u200D|\u20E3/gu;
const RULED = /^[\s|:=_*~+—–-]*$/;

const COLUMNS = {
  day: /^(days?|dates?|weekday|when|#)$/i,
  where: /^(city|town|base|where|location|area|place|destination|stop|theme)$/i,
  time: /^(times?|start|hour)$/i,
  part: /^(morning|afternoon|evening|night|am|pm|midday|breakfast|lunch|dinner)$/i,
  aside:
    /^(notes?|tips?|comments?|costs?|price|budget|transport|duration|details|hotel|stay|sleep|overnight)$/i,
  what: /^(activit(y|ies)|plans?|what|sights?|itinerary|highlights?|things to do|schedule|attractions?)$/i,
};
const DAY_CELL = /^(day ?\d|mon|tue|wed|thu|fri|sat|sun)/i;

const withoutMarkup = (text: string) =>
  text
    .replace(/\[([^\]]{1,200})\]\([^)]{0,500}\)/g, "$1")
    .replace(/https?:\/\/\S+|\[\/?[biu*]\]|\[\d{1,2}\]/gi, "")
    .replace(/<br ?\/?>/gi, "; ")
    .replace(/\*+|__|`|^#+/g, "")
    .replace(/\s+/g, " ")
    .trim();

function cellsOf(line: string): string[] | undefined {
  const cells = line.includes("|")
    ? line.replace(/^\s*\||\|\s*$/g, "").split("|")
    : line.trimEnd().split("\t");
  const isRow = line.includes("|") ? cells.length > 1 : cells.filter((cell) => cell.trim()).length > 1;
  return isRow ? cells.map(withoutMarkup).map((cell) => (RULED.test(cell) ? "" : cell)) : undefined;
}

/** A table as the list that it stands for, whether its days run down or across. */
function listOf([head = [], ...rows]: string[][]): string[] {
  if (head.slice(1).length > 1 && head.slice(1).every((cell) => DAY_CELL.test(cell))) {
    const isLabelled = !DAY_CELL.test(head[0] ?? "");
    return head.flatMap((day, at) =>
      at === 0 && isLabelled
        ? []
        : [day, ...rows.flatMap((row) => (row[at] ? `- ${isLabelled ? `${row[0]}: ` : ""}${row[at]}` : []))],
    );
  }
  const kinds = head.map((cell) => Object.entries(COLUMNS).find(([, words]) => words.test(cell))?.[0]);
  if (kinds.filter(Boolean).length < 2) return [head, ...rows].map((row) => row.filter(Boolean).join(": "));
  const hasDoings = kinds.some((kind) => kind === "what" || kind === "part" || kind === undefined);
  return rows.flatMap((row) => {
    const all = (kind?: string) => row.filter((cell, at) => cell && kinds[at] === kind);
    const day = all("day").map((cell) => (/^\d\d?$/.test(cell) ? `Day ${cell}` : cell));
    const what = [...all("what"), ...all(undefined), ...(hasDoings ? [] : all("where"))].join(", ");
    const asides = all("aside").map((cell) => ` (${cell})`);
    return [
      ...(day.length > 0 ? [`# ${day.join(", ")}: ${hasDoings ? all("where").join(", ") : ""}`] : []),
      ...row.flatMap((cell, at) => (cell && kinds[at] === "part" ? `- ${head[at]}: ${cell}` : [])),
      ...(what ? [`- ${all("time")[0] ?? ""} ${what}${asides.join("")}`] : []),
    ];
  });
}

function withTablesListed(lines: string[]): string[] {
  const listed: string[] = [];
  let table: string[][] = [];
  for (const line of [...lines, ""]) {
    const cells = cellsOf(line);
    if (cells && !RULED.test(line)) table.push(cells);
    if (cells) continue;
    // One line with bars in it is a list, and no table.
    listed.push(...(table.length > 1 ? listOf(table) : table.map((row) => row.join("; "))), line);
    table = [];
  }
  return listed;
}

/** The lines of a paste, whether it is Markdown, a table, a spreadsheet's cells or plain notes. */
export function plainLines(text: string): PastedLine[] {
  const raw = text
    .normalize("NFKC")
    .replace(/➡|➜|➔|⇒|[-=]+>/g, "→")
    .replace(PICTURES, " ")
    .replace(/[\u200B\uFEFF]/g, "")
    .replaceAll("’", "'")
    .split(/\r\n?|\n/);
  return withTablesListed(raw).flatMap((line, at, all) => {
    const trimmed = line.trim();
    const isBullet = BULLET.test(trimmed) && !trimmed.startsWith("**");
    const plain = withoutMarkup(isBullet ? trimmed.replace(BULLET, "") : trimmed);
    if (RULED.test(plain)) return [];
    const isTitle =
      /^#|^(\*\*|__)[^*]+(\*\*|__):?$/.test(trimmed) || /^[^\p{Ll}]*\p{Lu}{4}[^\p{Ll}]*$/u.test(plain);
    return {
      text: plain,
      isTitle: isTitle && !isBullet,
      isBullet,
      followsGap: RULED.test(all[at - 1] ?? "x"),
    };
  });
}
