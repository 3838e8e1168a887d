import { Temporal } from "temporal-polyfill";

/** The traveller's clock, or the server's where none is given. Nothing, where it cannot be read. */
export function readClock(now: unknown): Temporal.ZonedDateTime | undefined {
  if (now === undefined || now === null) return Temporal.Now.zonedDateTimeISO();
  if (typeof now !== "string") return undefined;
  // A bare offset or "Z" serves as the zone. A named zone's rules may differ between the browser and us.
  const offset = /(?:Z|[+-]\d\d:\d\d)$/i.exec(now)?.[0].replace(/z/i, "UTC");
  try {
    return Temporal.ZonedDateTime.from(offset ? `${now}[${offset}]` : now, { offset: "use" });
  } catch {
    return undefined;
  }
}
