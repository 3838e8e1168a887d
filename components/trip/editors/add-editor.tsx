import { useState } from "react";
import { Badge } from "@/components/ui/badge";
import { useLocale } from "@/components/ui/use-locale";
import type { AgendaDay } from "@/lib/trip/day/agenda";
import { formatDay } from "@/lib/trip/wording/format";
import { slugOf } from "@/lib/trip/basics/names";
import type { Operation } from "@/lib/trip/operations";
import type { Sight } from "@/lib/trip/facts/sight";
import { formatDuration, localDate, weekdayOf } from "@/lib/trip/basics/time";
import { MAP_SOURCE, type Venue } from "@/lib/trip/facts/venue";
import type { Editor } from "../changing/editing";
import { CountField, TextField } from "../fields/controls";
import { useLookup } from "../fields/use-lookup";
import { useVenues } from "../fields/use-venues";
import { EditorDialog, type EditorProps } from "./editor-dialog";

type Props = EditorProps & { day: AgendaDay; threadId: string | undefined; onOpen: (editor: Editor) => void };

const OPTION = "hover:bg-ink/6 aria-pressed:bg-accent-soft -mx-2 rounded-lg px-2 py-1.5 text-start";

export function AddEditor({ day: { date, again, place: named }, threadId, onOpen, ...props }: Props) {
  const locale = useLocale();
  const [title, setTitle] = useState<string>();
  const [venue, setVenue] = useState<Venue>();
  const [start, setStart] = useState<string>();
  const [minutes, setMinutes] = useState<number>();

  const { items = [], sojourns = [] } = props.trip ?? {};
  const here = sojourns.filter(({ arrive, leave }) => localDate(arrive) <= date && date <= localDate(leave));
  const place = (here.find((sojourn) => sojourn.place.name === named) ?? here.at(-1))?.place;
  const { reply } = useLookup<{ sights: Sight[]; dayTrips: Sight[]; source: string }>(
    place && `/api/sights?lat=${place.lat}&lon=${place.lon}&thread=${encodeURIComponent(threadId ?? "")}`,
  );

  const scheduled = new Set(items.map((item) => slugOf(item.place?.name ?? item.title)));
  const { sights = [], dayTrips = [], source } = reply ?? {};
  const unscheduled = [...sights, ...dayTrips].filter(({ name }) => !scheduled.has(slugOf(name)));
  const chosen = unscheduled.find(({ name }) => name === title);
  const offered = unscheduled.filter(({ name }) => chosen ?? slugOf(name).includes(slugOf(title ?? "")));

  const { venues } = useVenues(offered.length === 0 ? title : undefined, place);

  const operations = (): Operation[] => [
    {
      op: "add",
      title: (venue && title && !/ at /i.test(title) ? venue.name : title?.trim()) ?? "",
      place: venue && { name: venue.name, lat: venue.lat, lon: venue.lon },
      address: venue?.address,
      date,
      again,
      start,
      minutes: minutes ?? chosen?.minutes,
    },
  ];

  return (
    <EditorDialog title={`Add to ${formatDay(date, locale)}`} action="Add" operations={operations} {...props}>
      <TextField
        label="What"
        placeholder="A sight, a town nearby, a meal, anything"
        required
        data-autofocus
        value={title}
        onChange={(typed) => {
          setTitle(typed);
          setVenue(undefined);
        }}
      />
      <div className="grid grid-cols-2 gap-3">
        <TextField
          type="time"
          label="Starts"
          hint="Empty: wherever it fits"
          value={start}
          onChange={setStart}
        />
        <CountField
          label="Minutes"
          placeholder={String(chosen?.minutes ?? 90)}
          min={5}
          max={1440}
          value={minutes}
          onChange={setMinutes}
        />
      </div>
      <button
        type="button"
        className="link min-h-6 justify-self-start"
        onClick={() => onOpen({ name: "booking", date })}
      >
        Enter a booking instead
      </button>
      {offered.length > 0 && (
        <fieldset className="grid min-w-0 gap-0.5">
          <legend className="eyebrow mb-1">More in {place?.name}</legend>
          {offered.map((sight) => (
            <button
              key={sight.name}
              type="button"
              aria-pressed={sight === chosen}
              onClick={() => setTitle(sight === chosen ? undefined : sight.name)}
              className={OPTION}
            >
              <span className="flex items-center gap-2">
                <span className="flex-1 font-medium">{sight.name}</span>
                {dayTrips.includes(sight) && <Badge>Day trip</Badge>}
                {sight.opening?.closedOn?.includes(weekdayOf(date)) && (
                  <Badge tone="danger">Closed that day</Badge>
                )}
                <span className="text-muted shrink-0 text-xs">{formatDuration(sight.minutes)}</span>
              </span>
              <span className="text-muted block text-[0.8125rem] leading-snug">{sight.why}</span>
            </button>
          ))}
          <p className="text-muted mt-1 text-xs">{source}</p>
        </fieldset>
      )}
      {venues.length > 0 && (
        <fieldset className="grid min-w-0 gap-0.5">
          <legend className="eyebrow mb-1">On the map</legend>
          {venues.map((each) => (
            <button
              key={each.name + each.address}
              type="button"
              aria-pressed={each === venue}
              onClick={() => setVenue(each === venue ? undefined : each)}
              className={OPTION}
            >
              <span className="block font-medium">{each.name}</span>
              <span className="text-muted block text-[0.8125rem] leading-snug">{each.address}</span>
            </button>
          ))}
          <p className="text-muted mt-1 text-xs">{MAP_SOURCE}</p>
        </fieldset>
      )}
    </EditorDialog>
  );
}
