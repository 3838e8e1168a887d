import assert from "node:assert/strict";

/** The addresses that a built service worker stores. One that is missing fails its whole installation. */
export function readPrecache(worker: string): string[] {
  const list = /^self\.PRECACHE=(.+);$/m.exec(worker)?.[1];
  assert.ok(list, "the service worker has no list of files");
  const urls = (JSON.parse(list) as { url: string }[]).map(({ url }) => url);
  assert.ok(
    urls.some((url) => url.includes("/chunks/")),
    "the service worker stores no scripts",
  );
  return urls;
}
