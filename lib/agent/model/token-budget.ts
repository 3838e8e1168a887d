import { Failure } from "../failure";

export type TokenBudget = {
  /** Resolves to a function that settles the reservation, or to nothing when the budget is spent. */
  reserve(tokens: number): Promise<((used: number) => Promise<void>) | undefined>;
};

export const UNLIMITED: TokenBudget = { reserve: async () => async () => {} };

/** The price of one request, reserved. Exactly one of these ends it. */
export type Charge = {
  /** It never left this machine. */
  waive(): Promise<void>;
  /** Without the provider's count, the whole request is charged, and as much of a reply as arrived. */
  settle(reply?: { totalTokens?: number; characters: number }): Promise<void>;
};

/** Providers scale a picture down and count its tiles, whatever its bytes. In a traveller's text, these quotes are escaped. */
const PICTURE = /(?<=[{,]"(?:image_)?url":")data:image\/[^"]*/;
const PICTURE_TOKENS = 4000;

const estimate = (size: number) => Math.ceil(size / 4);

export async function charge(budget: TokenBudget, json: string, maxOutputTokens: number): Promise<Charge> {
  // In bytes, because a character outside the Latin alphabet is most of a token.
  const [words = "", ...pictures] = json.split(PICTURE);
  const inputTokens =
    estimate(Buffer.byteLength(words + pictures.join(""))) + pictures.length * PICTURE_TOKENS;
  const settle = await budget.reserve(inputTokens + maxOutputTokens);
  if (!settle) throw new Failure("token_budget", "Today's allowance of model tokens is used up.");
  return {
    waive: () => settle(0),
    settle: (reply) => settle(reply?.totalTokens ?? inputTokens + estimate(reply?.characters ?? 0)),
  };
}
