export function sourcesOf(facts: { source: string }[]): { label: string }[] {
  return [...new Set(facts.map(({ source }) => source))].map((label) => ({ label }));
}
