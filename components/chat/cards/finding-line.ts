import { asText, isRecord } from "../json";

const MAX_LENGTH = 400;
/** A full stop after an initial or one of these does not end a sentence: "St. Louis", "John F. Kennedy". */
const SENTENCE_END = /(?<!\b(?:[A-Z]|St|Ste|Mt|Ft|Dr|approx|vs|e\.g|i\.e|[ap]\.m))[.!?](?=\s|$)|[。！？]|$/;

/** What a folded card says: the first sentence of its report, without Markdown's marks. */
export function findingLine(report: unknown): string | undefined {
  const text = isRecord(report) ? Object.values(report).map(asText).find(Boolean) : asText(report);
  const lines = text
    ?.slice(0, MAX_LENGTH)
    .split("\n")
    .filter((line) => line.trim());
  const line = (lines?.find((candidate) => !candidate.startsWith("#")) ?? lines?.[0])
    ?.replace(/^\s*(?:#+|[-*>]|\d+\.)\s+/, "")
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/\\(.)|\*+|`/g, "$1");
  return line?.slice(0, line.search(SENTENCE_END) + 1).trim();
}
