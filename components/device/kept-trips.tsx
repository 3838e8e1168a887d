import { threadHref } from "@/components/threads/thread-href";
import { useNow } from "@/components/trip/underway/use-now";
import { Badge } from "@/components/ui/badge";
import { isUnderWay } from "@/lib/trip/underway/span";
import { formatAge } from "./freshness";
import type { KeptTrip } from "./store";

/** Those to come, the soonest first, and then those that are over, the latest first. */
function inOrder(trips: KeptTrip[], now: number): KeptTrip[] {
  const dated = trips.flatMap(({ span, ...trip }) => (span ? { ...trip, span } : []));
  const sorted = dated.toSorted((a, b) => a.span.starts - b.span.starts);
  return [
    ...sorted.filter(({ span }) => span.ends > now),
    ...sorted.filter(({ span }) => span.ends <= now).reverse(),
  ];
}

export function KeptTrips({ trips, isMissing }: { trips: KeptTrip[]; isMissing: boolean }) {
  const now = useNow() ?? 0;
  const listed = inOrder(trips, now);
  return (
    <div className="min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto grid max-w-xl gap-3 px-4 py-8">
        <h2 className="font-display text-3xl font-medium tracking-tight text-balance">
          {isMissing ? "That trip is not on this device" : "On this device"}
        </h2>
        <p className="text-body text-muted text-pretty">
          Tripwright could not be reached.{" "}
          {listed.length > 0
            ? "These trips open without a connection."
            : "A trip opens without a connection once you have opened it here with one."}
        </p>
        <ul aria-label="Trips on this device" className="grid gap-2 empty:hidden">
          {listed.map(({ id, title, span, checkedAt }) => (
            <li key={id}>
              <a
                href={threadHref(id)}
                className="bg-surface shadow-card hover:border-accent flex items-center gap-2 rounded-xl border px-3.5 py-2.5"
              >
                <span className="min-w-0 flex-1 wrap-anywhere">
                  <span className="block font-medium">{title}</span>
                  <span className="text-muted text-xs">Last updated {formatAge(checkedAt, now)}</span>
                </span>
                {isUnderWay(span, now) && <Badge tone="accent">Under way</Badge>}
              </a>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
