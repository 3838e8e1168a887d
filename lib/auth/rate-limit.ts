import { adjust, secondsLeft, take } from "@/lib/db/counter";
import { sweepNowAndThen } from "@/lib/db/sweep";
import { type Rate, tooOften } from "@/lib/http/rate";
import { settings } from "@/lib/settings";

const RATES = {
  runs: { limit: 30, seconds: 60, what: "messages in a minute" },
  edits: { limit: 240, seconds: 60, what: "edits in a minute" },
  threads: { limit: 60, seconds: 60, what: "new threads in a minute" },
  imports: { limit: 60, seconds: 60, what: "imported files in a minute" },
  tokens: { limit: 30, seconds: 3600, what: "new API tokens in an hour" },
  modelKeys: { limit: 30, seconds: 3600, what: "tests of a model key from this address in an hour" },
  guests: { limit: 60, seconds: 3600, what: "attempts to become a guest from this address in an hour" },
  passkeys: { limit: 60, seconds: 60, what: "passkey requests from this address in a minute" },
  accessCodes: { limit: 20, seconds: 3600, what: "wrong access codes from this address in an hour" },
} satisfies Record<string, Rate>;

type RateName = keyof typeof RATES;

/** These keep a secret from being guessed, so RATE_LIMITS does not lift them. */
const ALWAYS_ON: RateName[] = ["accessCodes"];

/**
 * Counts one use by `who`, an owner or an address, across instances, and refuses past the rate.
 * Resolves to a function that gives the use back.
 */
export async function limitRate(name: RateName, who: string): Promise<() => Promise<void>> {
  // Expired rows are swept from here, because every request that adds rows calls this.
  sweepNowAndThen();
  if (!settings().RATE_LIMITS && !ALWAYS_ON.includes(name)) return async () => {};
  const rate = { ...RATES[name], key: `${name}:${who}` };
  if (await take(rate)) return () => adjust(rate, -1);
  throw tooOften(rate, await secondsLeft(rate));
}
