import { callSchema, isCalling } from "@/lib/trip/wishes/call";
import { CheckField, ChoiceField } from "../fields/controls";
import { PlaceField } from "../fields/place-field";
import { fullName } from "../parts/place-words";
import { isUndecided, stopsOf } from "./draft";
import { Section, type SectionProps } from "./section";
import { Somewhere } from "./somewhere";
import { StopRows } from "./stop-rows";
import { Ways } from "./ways";

export function Where(section: SectionProps) {
  const { draft, trip, fromNothing, change, labelled } = section;
  const undecided = isUndecided(draft);
  const by = isCalling(draft) ? draft.stops?.[0]?.call?.by : undefined;
  return (
    <Section title="Where">
      {!undecided && (
        <ChoiceField
          label="Kind of visit"
          options={callSchema.shape.by.options}
          none="A stay, or a day out"
          wordsFor={(each) => (each === "ship" ? "A day in port" : "A layover")}
          value={by}
          onChange={(kind) =>
            change({
              stops: stopsOf(draft).map((stop) => ({
                ...stop,
                nights: undefined,
                call: kind && { by: kind },
              })),
              ...(kind && { returnDate: undefined, nights: undefined, window: undefined }),
            })
          }
        />
      )}
      {!draft.alreadyThere && !draft.atHome && !by && (
        <PlaceField
          {...labelled("origin", "From")}
          required={fromNothing}
          value={draft.origin && fullName(draft.origin)}
          onChange={(origin) => change({ origin })}
        />
      )}
      {undecided ? <Somewhere {...section} /> : <StopRows {...section} />}
      <div hidden={!!by} className="flex flex-wrap gap-x-5">
        {!trip && (
          <CheckField
            label="Not sure where yet"
            value={undecided}
            onChange={(unsure) =>
              change({ somewhere: unsure ? {} : undefined, stops: [], alreadyThere: undefined })
            }
          />
        )}
        {!undecided && (
          <CheckField
            label="I am already there"
            value={draft.alreadyThere}
            onChange={(alreadyThere) => change({ alreadyThere })}
          />
        )}
        {stopsOf(draft).length > 1 && (
          <CheckField
            {...labelled("anyOrder", "In any order")}
            value={draft.anyOrder}
            onChange={(anyOrder) => change({ anyOrder })}
          />
        )}
      </div>
      {!undecided && !by && <Ways {...section} />}
    </Section>
  );
}
