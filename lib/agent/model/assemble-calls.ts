import { isJson } from "../tool-calls/is-json";
import type { CallDelta } from "./chunk";

export type PartialCall = { index: number; id?: string; name: string; args: string; extra?: object };

/** Adds a fragment to the call that it belongs to, and returns its length. */
export function addToCalls(calls: PartialCall[], delta: CallDelta): number {
  const given = delta.function?.arguments ?? "";
  const fragment: PartialCall = {
    index: delta.index ?? 0,
    id: delta.id || undefined,
    name: delta.function?.name ?? "",
    args: typeof given === "string" ? given : JSON.stringify(given),
  };
  const atIndex = calls.filter(({ index }) => index === fragment.index);
  let call = atIndex.findLast(({ id }) => id !== undefined && id === fragment.id) ?? atIndex.at(-1);
  if (!call || startsAnother(call, fragment)) {
    call = { ...fragment, name: fragment.name || (call?.name ?? ""), args: "" };
    calls.push(call);
  }
  call.name ||= fragment.name;
  call.args += fragment.args;
  call.extra ??= delta.extra_content ?? undefined;
  return fragment.args.length;
}

/**
 * No one field can be trusted. Ollama gives every call index 0, or none; vLLM sends no id, and the name
 * in every fragment; others use one id for every call.
 */
function startsAnother(open: PartialCall, next: PartialCall): boolean {
  const differs = (field: "name" | "id") => !!next[field] && !!open[field] && next[field] !== open[field];
  if (differs("name") || (next.name && differs("id"))) return true;
  return next.args.trimStart().startsWith("{") && isJson(open.args);
}
