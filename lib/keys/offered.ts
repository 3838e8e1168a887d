import { SERVICE_IDS, SERVICES } from "@/lib/agent/model/services";

/** The services on offer. OpenAI is first, because its key prefix starts others' and the last match wins. */
export const OFFERED_SERVICES = SERVICE_IDS.map((id) => {
  const { name, model, prefix, keysPage } = SERVICES[id];
  return { id, name, model, prefix, keysPage };
});
