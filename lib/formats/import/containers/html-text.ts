import { Parser } from "htmlparser2";
import { giveWay } from "../give-way";
import { MOST } from "../words/lines";

const CHUNK = 2048;
const DEEPEST = 512;
const MOST_CELLS = 30;
const MOST_HEADINGS = 60;
const UNSEEN = new Set(["head", "script", "style", "template", "svg", "s", "del", "strike", "select", "nav"]);
const HIDDEN = /display: ?none|line-through|mso-hide: ?all/i;
const BLOCKS = new Set(
  "address article br dd div dl dt footer header li main section table tr ul ol center caption".split(" "),
);
const PARAGRAPHS = new Set("p h1 h2 h3 h4 h5 h6 hr blockquote table pre".split(" "));

type Box = { text: string; cells?: string[][]; span: number };

const linesIn = (text: string) =>
  text
    .replace(/ *\n */g, "\n")
    .replace(/^[\n ]+|[\n ]+$/g, "")
    .split("\n");
const widthOf = (lines: string[]) => Math.max(...lines.map((line) => line.split("\t").length));

/** Cells go side by side, with tabs between them, unless each is a whole booking or a column of the page. */
function rowOf(cells: string[][]): string {
  const filled = cells.map((lines) => lines.filter(Boolean));
  const used = filled.filter((lines) => lines.length > 0);
  const isWhole = (lines: string[]) =>
    lines.length >= 4 && (lines.join().match(/\d:\d\d/g)?.length ?? 0) >= 2;
  if (used.length <= 1 && (cells.length === 1 || (used[0]?.length ?? 0) > 2))
    return cells.map((lines) => lines.join("\n")).join("");
  if (used.some((lines) => lines.length > 8) || used.filter(isWhole).length > 1)
    return cells.map((lines) => lines.join("\n")).join("\n\n");
  const widths = filled.map((lines) => (lines.length > 0 ? widthOf(lines) : 1));
  return Array.from({ length: Math.max(...filled.map((lines) => lines.length)) }, (_, row) =>
    filled
      .map(
        (lines, column) =>
          (lines[row] ?? "") +
          "\t".repeat(Math.min(MOST_CELLS, (widths[column] ?? 1) - widthOf([lines[row] ?? ""]))),
      )
      .join("\t"),
  ).join("\n");
}

/** What a page shows, as text that keeps its rows and columns, and the words that it sets large or bold. */
export async function textOfHtml(html: string): Promise<{ text: string; headings: string[] }> {
  const headings: string[] = [];
  const page: Box = { text: "", span: 1 };
  const boxes = [page];
  const open: { isUnseen: boolean; isHeading: boolean; box?: Box }[] = [];
  let [size, preformatted] = [0, 0];
  const top = () => boxes.at(-1) ?? page;
  let tail = "\n\n";
  const write = (text: string) => {
    top().text += text;
    tail = (tail + text.replace(/^ +$/, "")).slice(-2);
  };
  const breakAt = (tag: string) => {
    if (PARAGRAPHS.has(tag) && tail !== "\n\n") write(tail.endsWith("\n") ? "\n" : "\n\n");
    else if (BLOCKS.has(tag) && !tail.endsWith("\n")) write("\n");
  };

  const parser = new Parser({
    onopentag(tag, { style = "", colspan, hidden }) {
      const isUnseen =
        !!open.at(-1)?.isUnseen || UNSEEN.has(tag) || HIDDEN.test(style) || hidden !== undefined;
      const isBox = !isUnseen && (tag === "tr" || (/^t[dh]$/.test(tag) && !!top().cells));
      const box = isBox
        ? { text: "", cells: tag === "tr" ? [] : undefined, span: Number(colspan) || 1 }
        : undefined;
      const isHeading = /^(?:h[1-3]|b|strong)$/.test(tag) && !open.at(-1)?.isHeading;
      if (isHeading) headings.push("");
      if (open.push({ isUnseen, isHeading: isHeading || !!open.at(-1)?.isHeading, box }) > DEEPEST)
        parser.pause();
      if (tag === "pre") preformatted++;
      if (isUnseen) return;
      if (tag === "br" && tail !== "\n\n") write("\n");
      else breakAt(tag);
      if (box) boxes.push(box);
    },
    ontext(text) {
      if (open.at(-1)?.isUnseen) return;
      const shown = preformatted > 0 ? text : text.replace(/[ \t\r\n]+/g, " ");
      if (open.at(-1)?.isHeading) headings.push(`${headings.pop()}${shown}`.slice(0, MOST.inALine));
      size += shown.trim().length;
      if (shown !== " " || !top().text.endsWith(" ")) write(shown);
    },
    onclosetag(tag) {
      const { isUnseen, box } = open.pop() ?? {};
      if (tag === "pre") preformatted--;
      if (isUnseen) return;
      if (!box) return breakAt(tag);
      boxes.pop();
      const { cells } = top();
      if (box.cells) write(`${rowOf(box.cells)}\n`);
      else if (cells && cells.length < MOST_CELLS)
        cells.push(
          linesIn(box.text.slice(0, 2 * MOST.characters)),
          ...Array.from({ length: Math.min(box.span, 8) - 1 }, () => []),
        );
      tail = "x\n";
    },
  });
  for (let at = 0; at < html.length && size < MOST.characters && open.length <= DEEPEST; at += CHUNK) {
    parser.write(html.slice(at, at + CHUNK));
    await giveWay();
  }
  parser.end();
  return { text: page.text.replace(/\n /g, "\n"), headings: headings.slice(0, MOST_HEADINGS) };
}
