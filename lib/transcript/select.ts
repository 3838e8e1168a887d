import type { Message, Part, Subagent, ToolCall, Turn } from "./transcript";

/** One level of a turn in display order. A card stands in place of its tool call, or else where it began. */
export function partsOf(turn: Turn, owner?: string): Part[] {
  const calls = new Map(turn.parts.flatMap((part) => (part.kind === "toolCall" ? [[part.id, part]] : [])));
  const cardsOfCall = new Map<string, Subagent[]>();
  const anchored = new Set<Part>();
  for (const part of turn.parts) {
    if (part.kind !== "subagent") continue;
    const call = calls.get(part.toolCallId ?? "");
    if (!call || call.owner === part.id) continue;
    cardsOfCall.set(call.id, [...(cardsOfCall.get(call.id) ?? []), part]);
    anchored.add(part);
  }
  const replaced = new Set<Part | undefined>(
    [...calls.values()].map(({ replaces }) => calls.get(replaces ?? "")),
  );
  return turn.parts.flatMap((part): Part[] => {
    if (part.owner !== owner || anchored.has(part) || replaced.has(part)) return [];
    return (part.kind === "toolCall" && calls.get(part.id) === part && cardsOfCall.get(part.id)) || [part];
  });
}

/** The messages of a subagent, or of the main conversation, without reasoning. */
export function messagesOf(turn: Turn, owner?: string): Message[] {
  return turn.parts.filter(
    (part): part is Message =>
      part.kind === "message" &&
      part.owner === owner &&
      part.role !== "reasoning" &&
      part.status !== "superseded",
  );
}

export function toolCallsOf(turn: Turn, owner?: string): ToolCall[] {
  return turn.parts.filter((part): part is ToolCall => part.kind === "toolCall" && part.owner === owner);
}

export function subagentsOf(turn: Turn): Subagent[] {
  return turn.parts.filter((part) => part.kind === "subagent");
}
