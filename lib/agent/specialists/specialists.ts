import * as fetches from "./fetches";
import * as roster from "./roster";
import type { Fetch, Specialist } from "./specialist";

export const specialists: Specialist[] = Object.values(roster).toSorted((a, b) => a.position - b.position);

export function fetchesOf({ name }: Specialist): Fetch[] {
  return Object.values(fetches)
    .filter(({ role }) => role === name)
    .toSorted((a, b) => a.name.localeCompare(b.name));
}
