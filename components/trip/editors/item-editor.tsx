import { useState } from "react";
import { useLocale } from "@/components/ui/use-locale";
import { type AgendaDay, agendaOf } from "@/lib/trip/day/agenda";
import { formatDay } from "@/lib/trip/wording/format";
import { minutesOf } from "@/lib/trip/items";
import { LIMITS } from "@/lib/trip/limits";
import type { Operation } from "@/lib/trip/operations";
import { clockMinutes, formatClock, localClock, localDate } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { ChoiceField, TextField } from "../fields/controls";
import { EditorDialog, type EditorProps } from "./editor-dialog";

const LAST = "(last)";

const describeDay = (day: AgendaDay | undefined, locale: string) =>
  [day && formatDay(day.date, locale), day?.place, day?.again && "again"].filter(Boolean).join(" · ");

export function ItemEditor({ item, ...props }: EditorProps & { item: Item }) {
  const locale = useLocale();
  const days = props.trip ? agendaOf(props.trip) : [];
  // By key, since a date is lived twice on a trip eastwards over the date line.
  const dayOf = (key: string | undefined) => days.find((day) => day.key === key);
  const [homeKey] = useState(
    () => days.find(({ entries }) => entries.some((entry) => entry.item.id === item.id))?.key,
  );
  const [dayKey, setDayKey] = useState(homeKey);
  const { date = localDate(item.start), again, entries = [] } = dayOf(dayKey) ?? {};
  const [before, setBefore] = useState<string>();
  const [times, setTimes] = useState<{ start?: string; end?: string }>();
  const { start, end } = times ?? { start: localClock(item.start), end: localClock(item.end) };
  const kept =
    props.brief?.notes?.flatMap(({ itemId, text }) => (itemId === item.id ? text : [])).join(" ") ?? "";
  const [note = "", setNote] = useState<string | undefined>(kept);
  const moved = dayKey !== homeKey;
  const others = new Map(
    entries.flatMap(({ item: other, phase }) =>
      phase === "start" && other.id !== item.id ? [[other.id, other.title]] : [],
    ),
  );

  function operations(): Operation[] {
    const beforeId = before === LAST ? null : before;
    const texts = note.trim() === kept ? [] : [null, ...(note.trim() ? [note.trim()] : [])];
    return [
      ...texts.map((text) => ({ op: "note" as const, itemId: item.id, text })),
      ...(moved || before ? [{ op: "move" as const, itemId: item.id, date, again, beforeId }] : []),
      ...(times && start && !before ? [{ op: "retime" as const, itemId: item.id, start, end }] : []),
    ];
  }

  return (
    <EditorDialog title={item.title} action="Save" operations={operations} {...props}>
      <ChoiceField
        label="Day"
        options={days.map(({ key }) => key)}
        wordsFor={(key) => describeDay(dayOf(key), locale)}
        value={dayKey}
        onChange={(key) => {
          setDayKey(key);
          setBefore(undefined);
        }}
      />
      <ChoiceField
        label="Order"
        options={[...others.keys(), LAST]}
        none={times ? "At the time below" : moved ? "Wherever it fits best" : "As it is"}
        wordsFor={(id) => (id === LAST ? "Last in the day" : `Before ${others.get(id)}`)}
        value={before}
        onChange={setBefore}
      />
      {!before && (
        <div className="grid grid-cols-2 gap-3">
          <TextField
            type="time"
            label="Starts"
            required
            value={start}
            onChange={(clock) =>
              setTimes({ start: clock, end: clock && formatClock(clockMinutes(clock) + minutesOf(item)) })
            }
          />
          <TextField
            type="time"
            label="Ends"
            value={end}
            onChange={(clock) => setTimes({ start, end: clock })}
          />
        </div>
      )}
      <p className="text-muted text-xs">Times are local. The rest of the day makes room.</p>
      <TextField
        label="Your note"
        hint="Never on a shared page"
        maxLength={LIMITS.noteCharacters}
        value={note}
        onChange={setNote}
      />
    </EditorDialog>
  );
}
