/** A stretch of an example's text, and its labels. */
export type Stretch = { start: number; end: number; labels: string[] };
export type Example = { text: string; segments: Stretch[]; marks: Stretch[] };

/** Takes the labels out of one line of an examples file. docs/examples.md has the format. */
export function parseExample(line: string): Example {
  const example: Example = { text: "", segments: [], marks: [] };
  for (const [piece, tags, role, words = ""] of line.matchAll(/((?:@\w+ ?)+)|\[(\w+) ([^\]]*)\]|[^@[]+/g)) {
    const start = example.text.length;
    if (tags) example.segments.push({ start, end: start, labels: tags.match(/\w+/g) ?? [] });
    else example.text += role ? words : piece;
    const end = example.text.length;
    if (role) example.marks.push({ start, end, labels: [role] });
    Object.assign(example.segments.at(-1) ?? {}, { end });
  }
  return example;
}
