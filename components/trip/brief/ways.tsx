import { travelModeSchema } from "@/lib/trip/basics/values";
import { ChoiceField, TextField } from "../fields/controls";
import { stopsOf } from "./draft";
import { More, PAIR, type SectionProps } from "./section";
import { valuesIn, WishFields } from "./wish-fields";

/** How each leg is travelled, where to stay, and the dates that a stop must keep. */
export function Ways(section: SectionProps) {
  const { draft, change } = section;
  const stops = stopsOf(draft);
  return (
    <More
      title="Trains, cars, hotels and fixed dates"
      used={[
        ...valuesIn("ways", draft),
        ...stops.map((stop) => stop.arriveDate ?? stop.presentOn ?? stop.arriveBy ?? stop.stay),
      ]}
    >
      <WishFields group="ways" {...section} />
      {stops.map((stop, index) => {
        const changeStop = (fields: typeof stop) =>
          change({ stops: stops.with(index, { ...stop, ...fields }) });
        return (
          <fieldset key={index} className={`${PAIR} min-w-0`}>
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
              options={travelModeSchema.options}
              none="Whatever suits"
              value={stop.arriveBy}
              onChange={(arriveBy) => changeStop({ arriveBy })}
            />
            <TextField
              label="Stay at"
              placeholder="Hotel or district"
              value={stop.stay?.name}
              onChange={(name) => changeStop({ stay: name ? { name } : undefined })}
            />
          </fieldset>
        );
      })}
    </More>
  );
}
