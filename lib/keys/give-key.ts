import { z } from "zod";
import { Failure } from "@/lib/agent/failure";
import { travellerEndpoint } from "@/lib/agent/model/endpoint";
import { SERVICE_IDS, SERVICES } from "@/lib/agent/model/services";
import { tryModel } from "@/lib/agent/single-requests/try-model";
import { limitRate } from "@/lib/auth/rate-limit";
import { Refusal } from "@/lib/http/refusal";
import { plannerName, settings } from "@/lib/settings";
import { OFFERED_SERVICES } from "./offered";
import { storeKey } from "./stored-key";

const TEST_SECONDS = 90;

/** Keys are pasted with what stood around them: `export NAME="…"`, `Bearer …`, a line break, an unseen character. */
const asPasted = (text: string) =>
  text
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^(export\s+)?[A-Z_]+\s*=\s*|^(Authorization:\s*)?Bearer\s+/, "")
    .replace(/[\s"'`“”‘’]/g, "");

export const givenKeySchema = z.strictObject(
  {
    service: z.enum(SERVICE_IDS, `must be one of ${SERVICE_IDS.join(", ")}`),
    key: z.string().max(1000).transform(asPasted),
    model: z.string().trim().max(100).optional(),
  },
  "must hold service and key, and may hold model. The service decides the address",
);
type Given = z.infer<typeof givenKeySchema>;

const serviceOf = (key: string) => OFFERED_SERVICES.findLast(({ prefix }) => key.startsWith(prefix));

/** Found before anything is sent, so that no key goes to the wrong company, or is stored as a model's name. */
function faultIn({ service, key, model = "" }: Given): string | undefined {
  if (!/^[\w.+/=-]{12,}$/.test(key)) return "That is not a whole API key. Copy it again, and paste it alone.";
  const { id = service, name } = serviceOf(key) ?? {};
  if (id !== service) return `That looks like a key for ${name}, not for ${SERVICES[service].name}.`;
  if (!/^[\w.:/@~-]*$/.test(model) || model.includes(key) || serviceOf(model))
    return `That is not a model's name, such as ${SERVICES[service].model}.`;
  return undefined;
}

/** Tests a key with one request, and stores it only if that works. An earlier key stays until then. */
export async function giveKey(
  { ownerId, address }: { ownerId: string; address: string },
  given: Given,
  signal: AbortSignal,
): Promise<void> {
  const isRelayed = plannerName(settings()) === "remote";
  const fault = isRelayed ? "An outside agent plans here, so a key would not be used." : faultIn(given);
  if (fault) throw new Refusal("invalid_request", fault);
  await limitRate("modelKeys", address);

  const own = { ...given, model: given.model || SERVICES[given.service].model };
  const deadline = AbortSignal.timeout(TEST_SECONDS * 1000);
  try {
    await tryModel(travellerEndpoint(own, settings()), AbortSignal.any([signal, deadline]));
  } catch (error) {
    if (deadline.aborted)
      throw new Refusal("refused_key", `The test took more than ${TEST_SECONDS} seconds.`);
    throw error instanceof Failure ? new Refusal("refused_key", error.message) : error;
  }
  await storeKey(ownerId, own);
}
