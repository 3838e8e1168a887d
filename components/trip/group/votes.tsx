import { Disclosure } from "@/components/ui/disclosure";
import { isMovable } from "@/lib/trip/day/agenda";
import type { Brief } from "@/lib/trip/brief";
import { DECISIVE_LEAD, leadOf, sightNameOf, votesOn } from "@/lib/trip/group/votes";
import type { Sight } from "@/lib/trip/facts/sight";
import type { Trip } from "@/lib/trip/trip";
import type { Place } from "@/lib/trip/basics/values";
import { useLookup } from "../fields/use-lookup";
import { Part } from "./part";
import { SightVote } from "./sight-vote";
import { inWords } from "./vote-buttons";

type Props = { threadId: string; brief: Brief | undefined; trip: Trip };
type Listing = { brief: Brief | undefined; sights: string[]; noteOf?: (sight: string) => string };

function Sights({ brief, sights, noteOf }: Listing) {
  return (
    <ul>
      {sights.map((sight) => (
        <li key={sight} className="flex items-center gap-1.5 py-1">
          <span className="min-w-0 flex-1">
            <span className="block font-medium">{sight}</span>
            <span className="text-muted text-xs">
              {[noteOf?.(sight), inWords(votesOn(sight, brief))].filter(Boolean).join(" · ")}
            </span>
          </span>
          <SightVote sight={sight} />
        </li>
      ))}
    </ul>
  );
}

function MoreIn({
  place,
  threadId,
  brief,
  planned,
}: Omit<Props, "trip"> & { place: Place; planned: string[] }) {
  const { reply } = useLookup<{ sights: Sight[]; dayTrips: Sight[] }>(
    `/api/sights?lat=${place.lat}&lon=${place.lon}&thread=${encodeURIComponent(threadId)}`,
  );
  const known = [...(reply?.sights ?? []), ...(reply?.dayTrips ?? [])].map(({ name }) => name);
  const sights = known.filter((name) => !planned.includes(name));
  return (
    sights.length > 0 && (
      <Disclosure flush summary={`More in ${place.name}`}>
        <Sights brief={brief} sights={sights} />
      </Disclosure>
    )
  );
}

export function Votes({ threadId, brief, trip }: Props) {
  const visits = trip.items.filter((item) => item.kind === "visit" && isMovable(item));
  const planned = [...new Set(visits.map(sightNameOf))];
  const lead = (sight: string) => leadOf(votesOn(sight, brief));
  const voted = [...new Set(brief?.votes?.map(({ sight }) => sight))].toSorted((a, b) => lead(b) - lead(a));
  const places = new Map(trip.sojourns?.map(({ place }) => [place.name, place]));
  return (
    <Part
      title="Votes"
      about={`Each vote tips the planner’s choice. With a lead of ${DECISIVE_LEAD}, a sight goes into the plan, or out of it.`}
    >
      <Sights
        brief={brief}
        sights={voted}
        noteOf={(sight) => (planned.includes(sight) ? "In the plan" : "Not in the plan")}
      />
      <Disclosure flush summary="Sights in the plan">
        <Sights brief={brief} sights={planned} />
      </Disclosure>
      {[...places].map(([name, place]) => (
        <MoreIn key={name} {...{ place, threadId, brief, planned }} />
      ))}
    </Part>
  );
}
