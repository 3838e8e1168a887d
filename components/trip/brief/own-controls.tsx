import type { ComponentType } from "react";
import { LIMITS } from "@/lib/trip/limits";
import { type WishName, WISHES } from "@/lib/trip/wishes/fields";
import { mustSeeSchema } from "@/lib/trip/wishes/tastes";
import { ChoiceField, TextField } from "../fields/controls";
import { MoneyField } from "../fields/money-field";
import { Rows } from "../fields/rows";
import { Tags } from "../fields/tags";
import { Joiners, Venue, WorkHours } from "./anchor-controls";
import { PAIR, type SectionProps } from "./section";

export type OwnWish = {
  [Name in WishName]: (typeof WISHES)[Name]["control"] extends "own" ? Name : never;
}[WishName];

const MOMENTS = mustSeeSchema.shape.at.unwrap().options;

/** Choosing a tag removes it from the opposite list, so that nothing is both liked and disliked. */
const tagsOf = (field: "interests" | "dislikes", opposite: typeof field) =>
  function Tastes({ draft, change, labelled }: SectionProps) {
    return (
      <Tags
        {...labelled(field, WISHES[field].label)}
        value={draft[field]}
        onChange={(tags) =>
          change({ [field]: tags, [opposite]: draft[opposite]?.filter((tag) => !tags.includes(tag)) })
        }
      />
    );
  };

function Budget({ draft, trip, change, labelled }: SectionProps) {
  return (
    <MoneyField
      label={labelled("budget", WISHES.budget.label).label}
      currency={trip?.budget?.currency}
      value={draft.budget}
      onChange={(budget) => change({ budget })}
    />
  );
}

function MustSees({ draft, change }: SectionProps) {
  return (
    <Rows
      noun="must-see"
      rows={draft.mustSee}
      blank={{}}
      most={LIMITS.wishes}
      onChange={(mustSee) => change({ mustSee })}
    >
      {(sight, changeSight, index) => (
        <div className={`${PAIR} @xl:grid-cols-5`}>
          <TextField
            label={`Must-see ${index + 1}`}
            className="col-span-2"
            required={Boolean(sight.date ?? sight.at ?? sight.start)}
            value={sight.name}
            onChange={(name) => changeSight({ ...sight, name })}
          />
          <TextField
            type="date"
            label="On"
            value={sight.date}
            onChange={(date) => changeSight({ ...sight, date })}
          />
          <ChoiceField
            label="At"
            options={MOMENTS}
            none="Any time"
            value={sight.at}
            onChange={(at) => changeSight({ ...sight, at, start: undefined })}
          />
          <TextField
            type="time"
            label="Timed entry"
            value={sight.start}
            onChange={(start) => changeSight({ ...sight, start, at: undefined })}
          />
        </div>
      )}
    </Rows>
  );
}

function Breaks({ draft, change }: SectionProps) {
  return (
    <Rows
      noun="daily break"
      rows={draft.breaks}
      blank={{ label: "Nap" }}
      most={LIMITS.breaks}
      onChange={(breaks) => change({ breaks })}
    >
      {(rest, changeRest, index) => (
        <div className={`${PAIR} @xl:grid-cols-4`}>
          <TextField
            label={`Break ${index + 1}`}
            className="col-span-2"
            required
            value={rest.label}
            onChange={(label) => changeRest({ ...rest, label })}
          />
          <TextField
            type="time"
            label="Starts"
            required
            value={rest.start}
            onChange={(start) => changeRest({ ...rest, start })}
          />
          <TextField
            type="time"
            label="Ends"
            required
            value={rest.end}
            onChange={(end) => changeRest({ ...rest, end })}
          />
        </div>
      )}
    </Rows>
  );
}

function DayLimits({ draft, change }: SectionProps) {
  return (
    <Rows
      noun="day with its own hours"
      rows={draft.dayLimits}
      blank={{}}
      most={LIMITS.days}
      onChange={(dayLimits) => change({ dayLimits })}
    >
      {(day, changeDay, index) => {
        const changeRest = (times: NonNullable<typeof day.rest>) => {
          const rest = { ...day.rest, ...times };
          changeDay({ ...day, rest: (rest.start ?? rest.end) ? rest : undefined });
        };
        return (
          <div className={`${PAIR} @xl:grid-cols-3`}>
            <TextField
              type="date"
              label={`Day ${index + 1} with its own hours`}
              className="col-span-2 @xl:col-span-1"
              required
              value={day.date}
              onChange={(date) => changeDay({ ...day, date })}
            />
            <TextField
              type="time"
              label="Start from"
              value={day.start}
              onChange={(start) => changeDay({ ...day, start })}
            />
            <TextField
              type="time"
              label="Back by"
              value={day.end}
              onChange={(end) => changeDay({ ...day, end })}
            />
            <TextField
              type="time"
              label="Rest from"
              className="@xl:col-start-2"
              required={Boolean(day.rest)}
              value={day.rest?.start}
              onChange={(start) => changeRest({ start })}
            />
            <TextField
              type="time"
              label="Rest until"
              required={Boolean(day.rest)}
              value={day.rest?.end}
              onChange={(end) => changeRest({ end })}
            />
          </div>
        );
      }}
    </Rows>
  );
}

function Notes({ draft, trip, change }: SectionProps) {
  return (
    <Rows
      noun="note"
      rows={draft.notes}
      blank={{}}
      most={LIMITS.notes}
      onChange={(notes) => change({ notes })}
    >
      {(note, changeNote, index) => {
        const item = trip?.items.find(({ id }) => id === note.itemId);
        return (
          <div className="grid items-start gap-3 @lg:grid-cols-3">
            <TextField
              label={`Note ${index + 1}`}
              hint={item && `On ${item.title}`}
              className={item ? "col-span-full" : "@lg:col-span-2"}
              maxLength={LIMITS.noteCharacters}
              required={Boolean(note.date ?? note.itemId)}
              value={note.text}
              onChange={(text) => changeNote({ ...note, text })}
            />
            {!item && (
              <TextField
                type="date"
                label="For the day"
                value={note.date}
                onChange={(date) => changeNote({ text: note.text, date })}
              />
            )}
          </div>
        );
      }}
    </Rows>
  );
}

/** The wishes that no stock control can hold. */
export const OWN_CONTROLS: Record<OwnWish, ComponentType<SectionProps>> = {
  interests: tagsOf("interests", "dislikes"),
  dislikes: tagsOf("dislikes", "interests"),
  budget: Budget,
  mustSee: MustSees,
  breaks: Breaks,
  dayLimits: DayLimits,
  notes: Notes,
  joiners: Joiners,
  workHours: WorkHours,
  venue: Venue,
};
