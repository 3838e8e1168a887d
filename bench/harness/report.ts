export function percentile(values: number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
  if (value === undefined) throw new Error("Nothing was measured.");
  return value;
}

export const median = (values: number[]) => percentile(values, 0.5);

const threeDigits = new Intl.NumberFormat("en-GB", { maximumSignificantDigits: 3 });
export const figure = (value: number, unit: string) => `${threeDigits.format(value)} ${unit}`;
export const duration = (ms: number) => (ms < 1000 ? figure(ms, "ms") : figure(ms / 1000, "s"));
export const times = (ratio: number) => `${ratio.toFixed(2)}×`;

export const verdict = (target: string, isMet: boolean) => `${target}: ${isMet ? "met" : "**missed**"}`;

/** Two cells: the ratio, and whether it meets its target. */
export const atMost = (ratio: number, most: number) => [times(ratio), verdict(`≤ ${most}×`, ratio <= most)];
export const atLeast = (ratio: number, least: number) => [
  times(ratio),
  verdict(`≥ ${least}×`, ratio >= least),
];

export function printTable(title: string, head: string[], rows: string[][]): void {
  const line = (cells: string[]) => `| ${head.map((_, column) => cells[column] ?? "").join(" | ")} |`;
  console.log([`\n## ${title}\n`, line(head), line(head.map(() => "---")), ...rows.map(line)].join("\n"));
}
