import { once } from "node:events";
import pLimit, { type LimitFunction } from "p-limit";
import { z } from "zod";
import { type Link, linkSchema } from "@/lib/trip/basics/values";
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

/** Covers queueing and the answer together. Running out does not pause the provider, since the queue is ours. */
const LONGEST_WAIT_MS = 30_000;

const queues = new Map<string, LimitFunction>();

function queueOf({ name, baseUrl, family = name + baseUrl, atOnce = Infinity }: Provider): LimitFunction {
  const queue = queues.get(family) ?? pLimit(atOnce);
  queues.set(family, queue);
  return queue;
}

function explain(error: unknown, name: string, deadline: AbortSignal): ProviderFailure {
  if (deadline.aborted) return new ProviderFailure(`${name} did not answer in time`, PAUSE_SECONDS);
  if (error instanceof ProviderFailure) return error;
  // A reply that is not JSON is likely a captive portal or a proxy's error page, so the provider is paused.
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
  const patience = AbortSignal.timeout(LONGEST_WAIT_MS);
  const finished = new AbortController();
  const signal = AbortSignal.any([context.signal, patience, finished.signal]);
  // A cache that cannot be written must not cost the traveller an answer.
  const remember = (key: string, value: unknown, seconds: number) =>
    cache.set(key, value, seconds).catch(() => undefined);

  async function recall(): Promise<Fetched<T> | undefined> {
    signal.throwIfAborted();
    const cached = z
      .object({ value: question.schema, source: linkSchema })
      .safeParse(await cache.get(answerKey));
    if (cached.success) return { ok: true, value: cached.data.value, source: cached.data.source };
    const paused = await cache.get(pauseKey);
    return typeof paused === "string" ? { ok: false, reason: paused } : undefined;
  }

  async function ask(): Promise<Fetched<T>> {
    const deadline = AbortSignal.timeout(provider.deadlineMs);
    try {
      const request = requester(provider, { cache, settings, signal: AbortSignal.any([signal, deadline]) });
      const { value, source, keepSeconds } = await question.ask(request);
      await remember(answerKey, { value, source }, keepSeconds ?? question.keepSeconds);
      return { ok: true, value, source };
    } catch (error) {
      signal.throwIfAborted();
      const { message, pauseSeconds } = explain(error, name, deadline);
      if (pauseSeconds > 0) await remember(pauseKey, message, pauseSeconds);
      return { ok: false, reason: message };
    }
  }

  // An earlier question in the queue may have brought the same answer, or found the provider down.
  const inTurn = () => queueOf(provider)(async () => (await recall()) ?? ask());
  try {
    // The signal ends a request, but not a wait for the cache or for a turn.
    return await Promise.race([
      recall().then((known) => known ?? inTurn()),
      once(signal, "abort").then(() => Promise.reject(new Error("Aborted"))),
    ]);
  } catch {
    return {
      ok: false,
      reason: signal.aborted ? `We stopped waiting for ${name}` : `${name} could not be asked`,
    };
  } finally {
    finished.abort();
  }
}
