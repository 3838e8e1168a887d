/** A text told in terms of an earlier one: ranges to copy from that, and what is new. */
export type Patch = (Range | string)[];
type Range = [start: number, end: number];

/** JSON is cut where each object opens, so an item that has only moved is found again. */
const piecesOf = (json: string) => json.split(/(?=\{")/);

/** Works on the text, where JSON Patch would not: the result is the same to the byte, and needs no parsing. */
export function patchBetween(earlier: string, later: string): Patch {
  const starts = new Map<string, number>();
  let offset = 0;
  for (const piece of piecesOf(earlier)) {
    starts.set(piece, offset);
    offset += piece.length;
  }

  const patch: Patch = [];
  let copying: Range | undefined;
  for (const piece of piecesOf(later)) {
    if (copying && earlier.startsWith(piece, copying[1])) {
      copying[1] += piece.length;
      continue;
    }
    const start = starts.get(piece);
    if (start !== undefined) {
      patch.push((copying = [start, start + piece.length]));
      continue;
    }
    let same = 0;
    for (; copying && piece[same] === earlier[copying[1]]; same++) copying[1]++;
    patch.push(piece.slice(same));
    copying = undefined;
  }
  return patch;
}

export const applyPatch = (earlier: string, patch: Patch): string =>
  patch.map((part) => (typeof part === "string" ? part : earlier.slice(...part))).join("");
