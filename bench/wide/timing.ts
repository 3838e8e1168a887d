import type { Client } from "@/test/api/client";
import { duration, median, times } from "../harness/report";

/** Milliseconds by feature, at one size. */
export class Timings {
  readonly samples = new Map<string, number[]>();

  add(feature: string, ms: number): void {
    this.samples.set(feature, [...(this.samples.get(feature) ?? []), ms]);
  }

  async time<Result>(feature: string, work: () => Promise<Result>): Promise<Result> {
    const startedAt = performance.now();
    const result = await work();
    this.add(feature, performance.now() - startedAt);
    return result;
  }

  /** To the last byte. A refusal is quick, so it must never be timed as an answer. */
  call(
    feature: string,
    guest: Client,
    ...[method, path, options]: Parameters<Client["call"]>
  ): Promise<string> {
    return this.time(feature, async () => {
      const response = await guest.call(method, path, options);
      const text = await response.text();
      if (!response.ok) throw new Error(`${feature}: ${response.status} ${text}`);
      return text;
    });
  }
}

/** A row for each feature: its median at the usual size, at ten times that, and the ratio. */
export function compare(usual: Timings, tenfold: Timings): string[][] {
  return Array.from(usual.samples, ([feature, samples]) => {
    const [small, large] = [median(samples), median(tenfold.samples.get(feature) ?? [])];
    return [feature, duration(small), duration(large), times(large / small)];
  });
}
