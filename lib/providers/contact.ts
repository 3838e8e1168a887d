import type { Settings } from "@/lib/settings";

/** How a provider can reach whoever runs this site. A public site's own address will do. */
export function contactOf({ CONTACT, APP_URL }: Settings): string | undefined {
  const site = /^https:\/\/.+\.[a-z]+$/.test(APP_URL) ? APP_URL : undefined;
  return CONTACT?.replace(/[^ -~]/g, "").trim() || site;
}

/** Names this site's contact and not the project's, or providers would count every install against one limit. */
export function userAgent(settings: Settings): string {
  const contact = contactOf(settings);
  return contact ? `Tripwright/1 (${contact})` : "Tripwright/1";
}
