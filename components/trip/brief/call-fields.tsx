import type { Call } from "@/lib/trip/wishes/call";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { CheckField, TextField } from "../fields/controls";
import { PAIR } from "./section";

/** The hours of a layover, or of a day in port. */
export function CallFields({ call, onChange }: { call: Call; onChange: (call: Call) => void }) {
  const isShip = call.by === "ship";
  const change = (fields: Partial<Call>) => onChange(withoutBlanks({ ...call, ...fields }));
  return (
    <div className={PAIR}>
      <TextField
        type="time"
        label={isShip ? "Docks at" : "Lands at"}
        required={!isShip && !call.hours}
        value={call.arrives}
        onChange={(arrives) => change({ arrives })}
      />
      <TextField
        type="time"
        label={isShip ? "All aboard at" : "Flies on at"}
        required={!isShip && !call.hours}
        value={call.leaves}
        onChange={(leaves) => change({ leaves })}
      />
      {isShip ? (
        <TextField
          label="Port"
          className="col-span-2"
          placeholder="The usual one"
          value={call.port}
          onChange={(port) => change({ port })}
        />
      ) : (
        <>
          <CheckField label="Bags to collect" value={call.bags} onChange={(bags) => change({ bags })} />
          <CheckField
            label="No passport control"
            value={call.domestic}
            onChange={(domestic) => change({ domestic })}
          />
        </>
      )}
    </div>
  );
}
