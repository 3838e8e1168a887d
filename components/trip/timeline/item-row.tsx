import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { TONES } from "@/components/ui/badge";
import { daysCrossed, type Entry } from "@/lib/trip/day/agenda";
import { formatTime } from "@/lib/trip/wording/format";
import { formatHop } from "@/lib/trip/wording/hop-words";
import { formatDeskHour } from "@/lib/trip/wording/item-words";
import { isLeg, minutesOf } from "@/lib/trip/items";
import { formatDuration } from "@/lib/trip/basics/time";
import type { Hop, Item } from "@/lib/trip/trip";
import { count, formatPrice } from "@/lib/trip/wording/words";
import { Facts } from "../parts/facts";
import { Links } from "../parts/links";
import { Phrased, usePhrase } from "../parts/phrase";
import { Problems } from "../parts/problems";
import { ItemBadges } from "./item-badges";
import { EnterBooking, ItemActions, ItemFacts } from "./item-details";
import { lookOf, MODE_ICONS } from "./item-look";
import { DayShift, LegTimes } from "./leg-times";

const LONG_LEG_MINUTES = 90;

/** The clock, the rail and the words. */
const COLUMNS = "grid grid-cols-[var(--clock)_1.5rem_minmax(0,1fr)] gap-x-2 @md:gap-x-3";

export function Approach({ hop, fromStay, locale }: { hop: Hop; fromStay: boolean; locale: string }) {
  const Icon = MODE_ICONS[hop.mode];
  return (
    <div className={clsx(COLUMNS, "text-muted items-center py-1 text-xs")}>
      <Icon
        aria-hidden
        className="bg-surface text-edge relative col-start-2 mx-auto h-4.5 w-3.5 rounded-full"
      />
      <p>
        <Phrased>{formatHop(hop, locale)}</Phrased>
        {fromStay && (
          <>
            {" "}
            <Phrased>from your stay</Phrased>
          </>
        )}
      </p>
    </div>
  );
}

/** A moment that is no item: a check-out, an arrival, or setting out on a day trip. */
export function MinorRow({ time, text, locale }: { time: string; text: string; locale: string }) {
  return (
    <div className={clsx(COLUMNS, "text-muted items-center py-1.5 text-[0.8125rem]")}>
      <p className="text-end text-xs whitespace-nowrap tabular-nums">{formatTime(time, locale)}</p>
      <span className="border-edge bg-surface relative mx-auto size-2.5 rounded-full border-2" />
      <p>
        <Phrased>{text}</Phrased>
      </p>
    </div>
  );
}

/** An estimated leg's title ends with its length, which should neither outweigh it nor break in the middle. */
function Title({ item }: { item: Item }) {
  const title = usePhrase()(item.title);
  const [, name, length, rest] =
    (isLeg(item) && /^(.+,) (about \d+ (?:h(?: \d+)?|min))(.*)$/.exec(title)) || [];
  if (!name) return title;
  return (
    <>
      {name}{" "}
      <span className="text-muted font-normal">
        <span className="whitespace-nowrap">{length}</span>
        {rest}
      </span>
    </>
  );
}

type Props = {
  entry: Entry;
  locale: string;
  open: boolean;
  onToggle: () => void;
  handle?: ReactNode;
  showsAccess?: boolean;
};

export function ItemRow({ entry, locale, open, onToggle, handle, showsAccess }: Props) {
  const { item, number, time, problems } = entry;
  const { icon: Icon, tone } = lookOf(item);
  const minutes = minutesOf(item);
  const isStay = item.kind === "stay";
  const isJourney = item.kind === "flight" || (isLeg(item) && minutes >= LONG_LEG_MINUTES);
  const toBook = (isJourney || isStay) && item.basis !== "booked";
  const summary = [
    item.basis !== "estimate" && item.flightNumber,
    isStay
      ? count(daysCrossed(item), "night")
      : !isJourney && item.kind !== "meal" && formatDuration(minutes),
    formatDeskHour(entry, locale),
    formatPrice(item, locale),
    item.reference && `Ref. ${item.reference}`,
    item.seat && `Seat ${item.seat}`,
  ].filter((fact) => fact && !item.title.includes(fact));

  return (
    <div className={clsx(COLUMNS, "-mx-2 rounded-xl px-2 py-2 print:py-1", open && "bg-paper")}>
      <p className="pt-1 text-end text-xs whitespace-nowrap tabular-nums">
        <span className="block font-semibold">{formatTime(time, locale)}</span>
        {!isStay && !isJourney && (
          <span className="text-muted">
            <span className="sr-only">to </span>
            {formatTime(item.end, locale)}
            <span className="block leading-tight empty:hidden">
              <DayShift item={item} />
            </span>
          </span>
        )}
      </p>
      <span aria-hidden className="bg-surface relative size-6 rounded-full">
        <span
          className={clsx(
            "grid size-6 place-items-center rounded-full text-xs font-semibold",
            number ? "bg-accent text-on-accent" : TONES[tone],
          )}
        >
          {number ?? <Icon className="size-3.5" />}
        </span>
      </span>
      <div>
        <div className="flex items-start gap-1">
          <h4 className="min-w-0 flex-1">
            <button
              type="button"
              aria-expanded={open}
              onClick={onToggle}
              className="hover:text-accent block min-h-6 w-full rounded py-0.5 pe-4.5 text-start text-sm font-medium"
            >
              <Title item={item} />
              <ChevronDown
                aria-hidden
                className={clsx("text-edge ms-1 -me-4.5 inline size-3.5 print:hidden", open && "rotate-180")}
              />
            </button>
          </h4>
          {handle}
        </div>
        <p className="text-muted flex flex-wrap items-center gap-x-2 gap-y-1 text-xs empty:hidden">
          {summary.length > 0 && (
            <span>
              <Facts facts={summary} />
            </span>
          )}
          <ItemBadges item={item} showsAccess={showsAccess} />
        </p>
        {isJourney && <LegTimes item={item} locale={locale} />}
        {item.address && <p className="text-muted mt-1 text-xs wrap-anywhere">{item.address}</p>}
        {item.phone && (
          <a
            href={`tel:${item.phone.replace(/\(0\)|[^+\d]/g, "")}`}
            className="text-accent relative mt-1 block w-fit py-1 text-xs underline"
          >
            {item.phone}
          </a>
        )}
        {item.notes && (
          <p className="text-muted mt-1 text-xs wrap-anywhere whitespace-pre-line">{item.notes}</p>
        )}
        {item.note && (
          <p suppressHydrationWarning className="text-muted mt-1 text-[0.8125rem] leading-snug">
            <Phrased>{item.note}</Phrased>{" "}
          </p>
        )}
        <Problems problems={problems} />
        {(toBook || open) && (
          <Links links={item.links}>
            <EnterBooking item={item} />
          </Links>
        )}
        {open && <ItemFacts item={item} locale={locale} />}
        {open && <ItemActions item={item} />}
      </div>
    </div>
  );
}
