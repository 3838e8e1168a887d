import { useSyncExternalStore } from "react";
import { api, apiJson } from "@/components/ui/api";

export type Service = { id: string; name: string; model: string; prefix: string; keysPage: string };
export type OwnKey = { service: string; name: string; model: string; readable: boolean };
export type KeyChoice = { ownKey: OwnKey | null; services: Service[] };

const ROUTE = "/api/account/model-key";
const listeners = new Set<() => void>();
let changed: OwnKey | null | undefined;

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function change(ownKey: OwnKey | null) {
  changed = ownKey;
  for (const listener of listeners) listener();
}

/** A change made in this tab outranks the page's props: rendering the page anew would drop a live reply's stream. */
export function useOwnKey(rendered: OwnKey | null): OwnKey | null {
  const latest = () => (changed === undefined ? rendered : changed);
  return useSyncExternalStore(subscribe, latest, () => rendered);
}

export async function giveKey(json: { service: string; key: string; model: string }): Promise<void> {
  change((await apiJson<{ modelKey: OwnKey }>(ROUTE, { method: "PUT", json })).modelKey);
}

export async function removeKey(): Promise<void> {
  await api(ROUTE, { method: "DELETE" });
  change(null);
}
