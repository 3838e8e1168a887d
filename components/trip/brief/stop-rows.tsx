import { ArrowUp } from "lucide-react";
import { IconButton } from "@/components/ui/button";
import { isCalling } from "@/lib/trip/wishes/call";
import { isSameSpot } from "@/lib/trip/basics/geo";
import { LIMITS } from "@/lib/trip/limits";
import { daysBetween } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import type { Place } from "@/lib/trip/basics/values";
import { CountField, TextField } from "../fields/controls";
import { PlaceField } from "../fields/place-field";
import { Rows } from "../fields/rows";
import { fullName } from "../parts/place-words";
import { CallFields } from "./call-fields";
import { stopsOf } from "./draft";
import type { SectionProps } from "./section";

/** What the planner gave a stop, where that is not in doubt. */
function nightsAt(place: Place | undefined, trip: Trip | undefined): string | undefined {
  const [only, second] = trip?.sojourns?.filter((sojourn) => isSameSpot(sojourn.place, place)) ?? [];
  return only && !second ? String(daysBetween(only.arrive, only.leave)) : undefined;
}

export function StopRows({ draft, trip, change }: SectionProps) {
  const stops = stopsOf(draft);
  return (
    <Rows
      noun="stop"
      rows={stops}
      blank={isCalling(draft) ? { call: { by: stops[0]?.call?.by ?? "ship" } } : {}}
      fewest={1}
      most={LIMITS.stops}
      onChange={(rows) => change({ stops: rows })}
    >
      {(stop, changeStop, index) => (
        <div className="grid gap-3">
          <div className="flex items-start gap-2 *:first:flex-1">
            <PlaceField
              label={index === 0 ? "To" : `Stop ${index + 1}`}
              required
              value={stop.place && fullName(stop.place)}
              onChange={(place) =>
                changeStop({
                  ...stop,
                  place,
                  stay: undefined,
                  call: stop.call && { ...stop.call, port: undefined },
                })
              }
            />
            {!stop.call && (
              <CountField
                label="Nights"
                aria-label={`Nights at stop ${index + 1}`}
                className="w-16"
                placeholder={nightsAt(stop.place, trip)}
                min={0}
                max={LIMITS.days}
                value={stop.nights}
                onChange={(nights) => changeStop({ ...stop, nights })}
              />
            )}
            {stops.length > 1 && (
              <IconButton
                icon={ArrowUp}
                label={`Visit stop ${index + 1} earlier`}
                className="-me-1 mt-6.5"
                disabled={index === 0}
                onClick={() =>
                  change({
                    stops: stops.toSpliced(index, 1).toSpliced(index - 1, 0, stop),
                    anyOrder: undefined,
                  })
                }
              />
            )}
          </div>
          {stop.call && <CallFields call={stop.call} onChange={(call) => changeStop({ ...stop, call })} />}
          {stop.call && index > 0 && (
            <TextField
              type="date"
              label="On"
              hint="Or the day after the stop before"
              min={draft.departDate}
              value={stop.arriveDate}
              onChange={(arriveDate) => changeStop({ ...stop, arriveDate })}
            />
          )}
        </div>
      )}
    </Rows>
  );
}
