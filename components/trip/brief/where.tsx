import { ArrowUp } from "lucide-react";
import { IconButton } from "@/components/ui/button";
import { useLocale } from "@/components/ui/use-locale";
import { travelModeSchema } from "@/lib/trip/brief";
import { LIMITS } from "@/lib/trip/limits";
import type { Place } from "@/lib/trip/values";
import { CheckField, ChoiceField, CountField, TextField } from "../fields/controls";
import { PlaceField } from "../fields/place-field";
import { Rows } from "../fields/rows";
import { More, PAIR, Section, type SectionProps } from "./section";

const BY = { options: travelModeSchema.options, none: "Whatever suits" };

export function Where({ draft, fromNothing, change, labelled }: SectionProps) {
  const countries = new Intl.DisplayNames(useLocale(), { type: "region" });
  const nameOf = (place: Place | undefined) =>
    place && [...new Set([place.name, place.region, countries.of(place.country)])].filter(Boolean).join(", ");
  const stops = draft.stops?.length ? draft.stops : [{}];
  const several = stops.length > 1;

  return (
    <Section title="Where">
      {!draft.alreadyThere && (
        <PlaceField
          {...labelled("origin", "From")}
          required={fromNothing}
          value={nameOf(draft.origin)}
          onChange={(origin) => change({ origin })}
        />
      )}
      <Rows
        noun="stop"
        rows={stops}
        blank={{}}
        fewest={1}
        most={LIMITS.stops}
        onChange={(rows) => change({ stops: rows })}
      >
        {(stop, changeStop, index) => (
          <div className="flex items-start gap-2 *:first:flex-1">
            <PlaceField
              {...(index === 0 ? labelled("stops", "To") : { label: `Stop ${index + 1}` })}
              required
              value={nameOf(stop.place)}
              onChange={(place) => changeStop({ ...stop, place })}
            />
            <CountField
              label="Nights"
              aria-label={`Nights at stop ${index + 1}`}
              className="w-16"
              min={0}
              max={LIMITS.days}
              value={stop.nights}
              onChange={(nights) => changeStop({ ...stop, nights })}
            />
            {several && (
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
        )}
      </Rows>
      <div className="flex flex-wrap gap-x-5">
        <CheckField
          label="I am already there"
          value={draft.alreadyThere}
          onChange={(alreadyThere) => change({ alreadyThere })}
        />
        {several && (
          <CheckField
            {...labelled("anyOrder", "In any order")}
            value={draft.anyOrder}
            onChange={(anyOrder) => change({ anyOrder })}
          />
        )}
      </div>
      <More
        title="Trains, cars and fixed dates"
        used={[
          draft.travelBy,
          draft.betweenStopsBy,
          draft.returnBy,
          ...stops.map((stop) => stop.arriveDate ?? stop.presentOn ?? stop.arriveBy),
        ]}
      >
        <div className={PAIR}>
          <ChoiceField
            {...labelled("travelBy", "Travel by")}
            {...BY}
            value={draft.travelBy}
            onChange={(travelBy) => change({ travelBy })}
          />
          <ChoiceField
            {...labelled("returnBy", "Home by")}
            {...BY}
            value={draft.returnBy}
            onChange={(returnBy) => change({ returnBy })}
          />
          {several && (
            <ChoiceField
              {...labelled("betweenStopsBy", "Between stops by")}
              {...BY}
              value={draft.betweenStopsBy}
              onChange={(betweenStopsBy) => change({ betweenStopsBy })}
            />
          )}
        </div>
        {stops.map((stop, index) => {
          const changeStop = (fields: typeof stop) =>
            change({ stops: stops.with(index, { ...stop, ...fields }) });
          return (
            <fieldset key={index} className={`${PAIR} min-w-0 @lg:grid-cols-3`}>
              <legend className="eyebrow mb-1.5">{stop.place?.name ?? `Stop ${index + 1}`}</legend>
              <TextField
                type="date"
                label="Arrive on"
                value={stop.arriveDate}
                onChange={(arriveDate) => changeStop({ arriveDate })}
              />
              <TextField
                type="date"
                label="Be there on"
                value={stop.presentOn}
                onChange={(presentOn) => changeStop({ presentOn })}
              />
              <ChoiceField
                label="Arrive by"
                {...BY}
                value={stop.arriveBy}
                onChange={(arriveBy) => changeStop({ arriveBy })}
              />
            </fieldset>
          );
        })}
      </More>
    </Section>
  );
}
