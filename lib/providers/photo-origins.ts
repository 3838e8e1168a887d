import type { Settings } from "@/lib/settings";

/** Where photographs come from. A mirror serves its own. */
export function photoOrigins({ WIKIPEDIA_URL }: Settings): string[] {
  const { origin, hostname } = new URL(WIKIPEDIA_URL);
  return hostname.endsWith(".wikipedia.org")
    ? ["https://upload.wikimedia.org", "https://thumb.wikimedia.org"]
    : [origin];
}
