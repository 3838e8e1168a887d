import { useState } from "react";
import type { AgendaDay } from "@/lib/trip/day/agenda";
import { formatDay } from "@/lib/trip/wording/format";
import { isSame } from "@/lib/trip/basics/is-same";
import { isLeg, isOuting } from "@/lib/trip/items";
import { LIMITS } from "@/lib/trip/limits";
import type { Operation } from "@/lib/trip/operations";
import { useLocale } from "@/components/ui/use-locale";
import { CheckField, ChoiceField, CountField, TextField } from "../fields/controls";
import { EditorDialog, type EditorProps } from "./editor-dialog";

const THE_DAY = "day";

/** One day's own hours, and whatever has gone wrong on it. */
export function DayEditor({ day: { date, label, entries }, ...props }: EditorProps & { day: AgendaDay }) {
  const locale = useLocale();
  const { brief } = props;
  const own = brief?.dayLimits?.find((limit) => limit.date === date);
  const was = { start: own?.start, end: own?.end, restStart: own?.rest?.start, restEnd: own?.rest?.end };
  const [wasWet, wasFree] = [brief?.wetDays, brief?.freeDays].map((dates) => dates?.includes(date) === true);
  const [hours, setHours] = useState(was);
  const [isWet, setWet] = useState(wasWet);
  const [isFree, setFree] = useState(wasFree);
  const [minutes, setMinutes] = useState<number>();

  const items = entries.flatMap(({ item, phase }) => (phase === "start" ? item : []));
  const journeys = items.filter(
    (item) =>
      isLeg(item) && (item.kind === "flight" || item.mode !== "taxi") && !item.title.startsWith("Transfer"),
  );
  const mayBeLate = new Map([
    ...journeys.map(({ id, title }) => [id, title] as const),
    ...(items.some(isOuting) ? [[THE_DAY, "We are running behind"] as const] : []),
  ]);
  const [late, setLate] = useState(mayBeLate.keys().next().value);

  function operations(): Operation[] {
    const { start, end, restStart, restEnd } = hours;
    const rest = restStart && restEnd ? { start: restStart, end: restEnd } : undefined;
    const marks: Operation[] = [
      // The first clears what the day had, as a field that is left out would otherwise stand.
      ...(isSame(hours, was)
        ? []
        : ([
            { op: "limit_day", date },
            { op: "limit_day", date, start, end, rest },
          ] as const)),
      ...(isWet === wasWet ? [] : [{ op: "mark_day", date, as: isWet ? "wet" : "dry" } as const]),
      ...(isFree === wasFree ? [] : [{ op: "mark_day", date, as: isFree ? "free" : "normal" } as const]),
    ];
    return [
      ...marks,
      ...(minutes
        ? [
            late === THE_DAY
              ? ({ op: "delay", minutes, date } as const)
              : ({ op: "delay", minutes, itemId: late } as const),
          ]
        : []),
    ];
  }

  const time = (field: keyof typeof hours, words: string, required = false) => (
    <TextField
      type="time"
      label={words}
      required={required}
      value={hours[field]}
      onChange={(value) => setHours({ ...hours, [field]: value })}
    />
  );
  return (
    <EditorDialog
      title={`Adjust ${label ?? formatDay(date, locale)}`}
      action="Save"
      operations={operations}
      {...props}
    >
      <div className="grid grid-cols-2 gap-3">
        {time("start", "Nothing before")}
        {time("end", "Back by")}
        {time("restStart", "Rest from", !!hours.restEnd)}
        {time("restEnd", "Rest until", !!hours.restStart)}
      </div>
      <CheckField label="It will rain" value={isWet} onChange={(value = false) => setWet(value)} />
      <CheckField
        label="Keep it free, as when someone is ill"
        value={isFree}
        onChange={(value = false) => setFree(value)}
      />
      {late && (
        <div className="grid grid-cols-[2fr_1fr] gap-3">
          <ChoiceField
            label="What is late"
            options={[...mayBeLate.keys()]}
            wordsFor={(id) => mayBeLate.get(id) ?? id}
            value={late}
            onChange={setLate}
          />
          <CountField
            label="Minutes late"
            min={1}
            max={LIMITS.delayMinutes}
            value={minutes}
            onChange={setMinutes}
          />
        </div>
      )}
    </EditorDialog>
  );
}
