import { SERVICE_IDS, SERVICES } from "@/lib/agent/model/services";

/** What the page offers. OpenAI comes first, since other services' keys also begin as its do. */
export const OFFERED_SERVICES = SERVICE_IDS.map((id) => {
  const { name, model, prefix, keysPage } = SERVICES[id];
  return { id, name, model, prefix, keysPage };
});
