import { briefSchema } from "@/lib/trip/brief";
import { ChoiceField, CountField, TextField } from "../fields/controls";
import { PAIR, type SectionProps } from "./section";

const { climate, maxFlightHours } = briefSchema.shape.somewhere.unwrap().shape;

/** What a traveller with no destination yet is looking for. */
export function Somewhere({ draft: { somewhere }, change }: SectionProps) {
  const changeWish = (fields: typeof somewhere) => change({ somewhere: { ...somewhere, ...fields } });
  return (
    <div className={PAIR}>
      <ChoiceField
        label="To somewhere"
        options={climate.unwrap().options}
        none="Any weather"
        value={somewhere?.climate}
        onChange={(climate) => changeWish({ climate })}
      />
      <CountField
        label="Most hours by air"
        min={0.5}
        max={maxFlightHours.unwrap().maxValue ?? undefined}
        step="any"
        value={somewhere?.maxFlightHours}
        onChange={(maxFlightHours) => changeWish({ maxFlightHours })}
      />
      <TextField
        label="Within"
        className="col-span-2"
        placeholder="A continent, country or state"
        value={somewhere?.within}
        onChange={(within) => changeWish({ within })}
      />
    </div>
  );
}
