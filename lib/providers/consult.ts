import { once } from "node:events";
import { z } from "zod";
import { type Link, linkSchema } from "@/lib/trip/values";
import { type Fetched, type Provider, type ProviderContext, ProviderFailure } from "./provider";
import { PAUSE_SECONDS, type Request, requester } from "./request";

type Question<T> = {
  /** Everything that the answer depends on. */
  key: string;
  /** The shape of the value, since a cached one may have been written by another version. */
  schema: z.ZodType<T>;
  keepSeconds: number;
  /** May keep an empty answer for less time. */
  ask(request: Request): Promise<{ value: T; source: Link; keepSeconds?: number }>;
};

function explain(error: unknown, name: string, deadline: AbortSignal): ProviderFailure {
  if (deadline.aborted) return new ProviderFailure(`${name} did not answer in time`, PAUSE_SECONDS);
  if (error instanceof ProviderFailure) return error;
  // A captive portal or a proxy's error page answers every question alike.
  if (error instanceof SyntaxError)
    return new ProviderFailure(`${name} sent a reply that we could not read`, PAUSE_SECONDS);
  return new ProviderFailure(`${name}'s answer could not be used`);
}

/** Answers from the cache or else from the provider, within its deadline, and never throws. */
export async function consult<T>(
  provider: Provider,
  context: ProviderContext,
  question: Question<T>,
): Promise<Fetched<T>> {
  const { name, baseUrl } = provider;
  const { cache, settings } = context;
  if (settings.OFFLINE)
    return { ok: false, reason: `${name} was not asked, because live data is switched off` };

  const answerKey = `${name}:${baseUrl}:${question.key}`;
  const pauseKey = `${name}:${baseUrl}:paused`;
  const deadline = AbortSignal.timeout(provider.deadlineMs);
  const finished = new AbortController();
  const signal = AbortSignal.any([context.signal, deadline, finished.signal]);
  // A cache that cannot be written must not cost the traveller an answer.
  const remember = (key: string, value: unknown, seconds: number) =>
    cache.set(key, value, seconds).catch(() => undefined);

  async function answer(): Promise<Fetched<T>> {
    signal.throwIfAborted();
    const cached = z
      .object({ value: question.schema, source: linkSchema })
      .safeParse(await cache.get(answerKey));
    if (cached.success) return { ok: true, value: cached.data.value, source: cached.data.source };
    const paused = await cache.get(pauseKey);
    if (typeof paused === "string") return { ok: false, reason: paused };

    const { value, source, keepSeconds } = await question.ask(requester(provider, cache, signal));
    await remember(answerKey, { value, source }, keepSeconds ?? question.keepSeconds);
    return { ok: true, value, source };
  }

  try {
    // The signal ends a request, but not a wait for the cache or for a turn.
    return await Promise.race([
      answer(),
      once(signal, "abort").then(() => Promise.reject(new Error("Aborted"))),
    ]);
  } catch (error) {
    if (context.signal.aborted) return { ok: false, reason: `We stopped waiting for ${name}` };
    const { message, pauseSeconds } = explain(error, name, deadline);
    if (pauseSeconds > 0) await remember(pauseKey, message, pauseSeconds);
    return { ok: false, reason: message };
  } finally {
    finished.abort();
  }
}
