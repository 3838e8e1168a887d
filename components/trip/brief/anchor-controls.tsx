import { LIMITS } from "@/lib/trip/limits";
import { WISHES } from "@/lib/trip/wishes/fields";
import { USUAL_WORK_HOURS } from "@/lib/trip/wishes/work";
import { CountField, TextField } from "../fields/controls";
import { PlaceField } from "../fields/place-field";
import { Rows } from "../fields/rows";
import { fullName } from "../parts/place-words";
import { PAIR, type SectionProps } from "./section";

export function Joiners({ draft, change }: SectionProps) {
  return (
    <Rows
      noun="traveller from elsewhere"
      rows={draft.joiners}
      blank={{}}
      most={LIMITS.joiners}
      onChange={(joiners) => change({ joiners })}
    >
      {(joiner, changeJoiner, index) => (
        <div className={`${PAIR} @xl:grid-cols-4`}>
          <div className="col-span-2">
            <PlaceField
              label={`Joining from ${index + 1}`}
              required
              value={joiner.from && fullName(joiner.from)}
              onChange={(from) => changeJoiner({ ...joiner, from })}
            />
          </div>
          <CountField
            label="How many"
            hint="Of the adults above"
            placeholder="1"
            min={1}
            max={LIMITS.travellers}
            value={joiner.adults}
            onChange={(adults) => changeJoiner({ ...joiner, adults })}
          />
          <TextField
            type="date"
            label="If later, on"
            min={draft.departDate}
            max={draft.returnDate}
            value={joiner.arrives}
            onChange={(arrives) => changeJoiner({ ...joiner, arrives })}
          />
        </div>
      )}
    </Rows>
  );
}

export function WorkHours({ draft, change }: SectionProps) {
  return (
    <Rows
      noun="run of working days"
      rows={draft.workHours}
      blank={USUAL_WORK_HOURS}
      most={LIMITS.workSpans}
      onChange={(workHours) => change({ workHours })}
    >
      {(hours, changeHours) => (
        <div className={`${PAIR} @xl:grid-cols-4`}>
          <TextField
            type="date"
            label="First day"
            hint={!hours.from && "Or every weekday"}
            required={Boolean(hours.to)}
            value={hours.from}
            onChange={(from) => changeHours({ ...hours, from })}
          />
          <TextField
            type="date"
            label="Last day"
            min={hours.from}
            value={hours.to}
            onChange={(to) => changeHours({ ...hours, to })}
          />
          <TextField
            type="time"
            label="Work starts"
            value={hours.start}
            onChange={(start) => changeHours({ ...hours, start })}
          />
          <TextField
            type="time"
            label="Work ends"
            min={hours.start}
            value={hours.end}
            onChange={(end) => changeHours({ ...hours, end })}
          />
        </div>
      )}
    </Rows>
  );
}

export function Venue({ draft, change }: SectionProps) {
  return (
    <TextField
      label={WISHES.venue.label}
      placeholder="A convention centre, an address or a district"
      value={draft.venue?.name}
      onChange={(name) => change({ venue: name ? { name } : undefined })}
    />
  );
}
