import { api, apiJson } from "@/components/ui/api";
import { tabValue } from "@/components/ui/tab-value";

export type KeyService = { id: string; name: string; model: string; prefix: string; keysPage: string };
export type SavedKey = { service: string; name: string; model: string; readable: boolean };
export type KeyChoice = { ownKey: SavedKey | null; services: KeyService[] };

const ROUTE = "/api/account/model-key";
const changed = tabValue<SavedKey | null>();

/** A change made in this tab outranks the page's props: rendering the page anew would drop a live reply's stream. */
export function useOwnKey(rendered: SavedKey | null): SavedKey | null {
  const latest = changed.useValue();
  return latest === undefined ? rendered : latest;
}

export async function giveKey(json: { service: string; key: string; model: string }): Promise<void> {
  changed.set((await apiJson<{ modelKey: SavedKey }>(ROUTE, { method: "PUT", json })).modelKey);
}

export async function removeKey(): Promise<void> {
  await api(ROUTE, { method: "DELETE" });
  changed.set(null);
}
