import { ArrowRight } from "lucide-react";
import Link from "next/link";
import { threadHref } from "@/components/threads/thread-href";
import { type DatedThread, isUnderWay } from "@/lib/trip/underway/span";
import { useNow } from "./use-now";

const MOST_SHOWN = 2;

/** On the first page: the way to a trip that is under way. */
export function UnderWayLink({ trips, renderedAt }: { trips: DatedThread[]; renderedAt: number }) {
  const now = useNow(renderedAt) ?? renderedAt;
  return trips
    .filter(({ span }) => isUnderWay(span, now))
    .slice(0, MOST_SHOWN)
    .map(({ id, title, span }) => (
      <div key={id} className="mx-auto w-full max-w-3xl px-4 pb-2 @md:px-6">
        <Link
          href={threadHref(id)}
          prefetch={false}
          className="bg-accent text-on-accent flex items-center gap-3 rounded-xl px-3.5 py-2.5"
        >
          <span className="min-w-0 flex-1">
            <span className="block text-xs">
              {now < span.starts ? "About to begin" : "Under way"}: see now and next
            </span>
            <span className="block truncate font-semibold">{title}</span>
          </span>
          <ArrowRight aria-hidden className="size-4 shrink-0" />
        </Link>
      </div>
    ));
}
