import type { Part, Transcript, Turn } from "./transcript";

type PartOf<Kind extends Part["kind"]> = Extract<Part, { kind: Kind }>;
export type Located<Found extends Part> = { part: Found; turn: Turn; turnIndex: number; index: number };

/** Searches from the end, where open parts are, so a token costs the same in a thread of any length. */
export function locate<Kind extends Part["kind"]>(
  { turns }: Transcript,
  kind: Kind,
  matches: (part: PartOf<Kind>) => boolean,
): Located<PartOf<Kind>> | undefined {
  const isKind = (part: Part | undefined): part is PartOf<Kind> => part?.kind === kind;
  for (let turnIndex = turns.length - 1; turnIndex >= 0; turnIndex--) {
    const turn = turns[turnIndex];
    for (let index = (turn?.parts.length ?? 0) - 1; turn && index >= 0; index--) {
      const part = turn.parts[index];
      if (isKind(part) && matches(part)) return { part, turn, turnIndex, index };
    }
  }
  return undefined;
}

export function change<Found extends Part>(
  transcript: Transcript,
  found: Located<Found> | undefined,
  changes: (part: Found) => Partial<Found>,
): Transcript {
  if (!found) return transcript;
  const { part, turn, turnIndex, index } = found;
  const parts = turn.parts.with(index, { ...part, ...changes(part) });
  return { ...transcript, turns: transcript.turns.with(turnIndex, { ...turn, parts }) };
}

export function changeLastTurn(transcript: Transcript, changes: (turn: Turn) => Partial<Turn>): Transcript {
  const turn = transcript.turns.at(-1) ?? { id: transcript.live?.runId ?? "", parts: [], runs: [] };
  return { ...transcript, turns: [...transcript.turns.slice(0, -1), { ...turn, ...changes(turn) }] };
}

/** A part goes into the last turn, unless its card was resumed from an earlier one. */
export function append(transcript: Transcript, part: Part): Transcript {
  const runId = transcript.live?.runId;
  const added = ({ parts }: Turn) => ({ parts: [...parts, { ...part, runId }] });
  const card =
    part.owner && locate(transcript, "subagent", (each) => each.id === part.owner && each.runId === runId);
  if (!card) return changeLastTurn(transcript, added);
  return {
    ...transcript,
    turns: transcript.turns.with(card.turnIndex, { ...card.turn, ...added(card.turn) }),
  };
}

/** Turns in which nothing changes keep their identity. */
export function changeEveryPart(transcript: Transcript, changed: (part: Part) => Part): Transcript {
  const turns = transcript.turns.map((turn) => {
    const parts = turn.parts.map(changed);
    return parts.some((part, index) => part !== turn.parts[index]) ? { ...turn, parts } : turn;
  });
  return { ...transcript, turns };
}
