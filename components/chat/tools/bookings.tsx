import { clsx } from "clsx";
import { Badge } from "@/components/ui/badge";
import { ExternalLink } from "@/components/ui/external-link";
import { formatDay, formatTime } from "@/components/ui/format";
import type { Findings } from "@/lib/trip/findings";
import { formatMoney, priceRange } from "@/lib/trip/money";
import { daysBetween, formatDuration, localDate, minutesBetween } from "@/lib/trip/time";
import type { Item } from "@/lib/trip/trip";
import type { ViewProps } from "./renderer";

type ItemProps = { item: Item; locale: string };

const nightsOf = ({ start, end }: Item) => daysBetween(localDate(start), localDate(end));

function Basis({ item }: Pick<ItemProps, "item">) {
  if (item.basis === "estimate") return <Badge tone="warn">Estimate</Badge>;
  if (item.basis === "booked") return <Badge tone="accent">Booked</Badge>;
  return <Badge tone="sky">{item.testOffer ? "Test offer" : "Offer"}</Badge>;
}

function PriceAndLinks({ item: { price, basis, links }, locale }: ItemProps) {
  const amounts = price && (basis === "estimate" ? Object.values(priceRange(price)) : [price]);
  return (
    <p className="mt-1.5 flex flex-wrap gap-x-3 text-[0.8125rem]/6 empty:hidden">
      {amounts && (
        <span className="me-auto font-medium">
          {amounts.map((money) => formatMoney(money, locale)).join(" to ")}
        </span>
      )}
      {links?.map(({ label, url }) => (
        <ExternalLink key={url} href={url}>
          {label}
        </ExternalLink>
      ))}
    </p>
  );
}

function Leg({ item, locale }: ItemProps) {
  const { from, to, start, end } = item;
  const estimated = item.basis === "estimate";
  const days = nightsOf(item);
  return (
    <div className="bg-paper rounded-lg p-3">
      <p className="flex items-start justify-between gap-2">
        <span className="font-medium">
          {item.title}{" "}
          <span className="text-muted font-normal whitespace-nowrap">{formatDay(start, locale)}</span>
        </span>
        <Basis item={item} />
      </p>
      <div className="mt-2 grid grid-cols-[auto_minmax(5rem,1fr)_auto] items-center gap-x-3 tabular-nums">
        <p className="font-display text-lg/6 font-semibold">{formatTime(start, locale)}</p>
        <p
          className={clsx(
            "border-edge text-muted border-b text-center text-xs",
            estimated && "border-dashed",
          )}
        >
          {estimated && "about "}
          {formatDuration(minutesBetween(start, end))}
        </p>
        <p className="font-display text-end text-lg/6 font-semibold">
          {formatTime(end, locale)}
          {days !== 0 && (
            <sup className="text-clay ms-0.5 font-sans text-xs">{days > 0 ? `+${days}` : `−${-days}`}</sup>
          )}
        </p>
        <p className="text-muted col-span-3 flex justify-between gap-3 text-xs">
          <span>{from?.iata ?? from?.name}</span> <span className="text-end">{to?.iata ?? to?.name}</span>
        </p>
      </div>
      <PriceAndLinks item={item} locale={locale} />
    </div>
  );
}

const isTransfer = ({ kind, from, to }: Item) => kind === "ground" && Boolean(from?.iata ?? to?.iata);

export function Legs({ result, locale }: ViewProps<Findings["find_legs"]>) {
  if (result.legs.length === 0) return <p className="text-muted">No travel is needed.</p>;
  return result.legs.map((item) =>
    isTransfer(item) ? (
      <p key={item.id} className="text-muted flex justify-between gap-3 px-3 text-[0.8125rem]/5">
        {item.title}{" "}
        <span className="shrink-0">about {formatDuration(minutesBetween(item.start, item.end))}</span>
      </p>
    ) : (
      <Leg key={item.id} item={item} locale={locale} />
    ),
  );
}

export function Stays({ result, locale }: ViewProps<Findings["find_stays"]>) {
  if (result.stays.length === 0) return <p className="text-muted">No night away is needed.</p>;
  return result.stays.map((item) => (
    <div key={item.id} className="bg-paper rounded-lg p-3">
      <p className="flex items-start justify-between gap-2 font-medium">
        {item.title} <Basis item={item} />
      </p>
      <p className="text-muted text-[0.8125rem]">
        {formatDay(item.start, locale)} to {formatDay(item.end, locale)}
      </p>
      <PriceAndLinks item={item} locale={locale} />
    </div>
  ));
}

export function Offers({ result, locale }: ViewProps<Findings["fetch_offers"]>) {
  return result.searches.map(({ from, to, date, offers }) => (
    <p key={from + to + date} className="flex justify-between gap-3">
      {from} to {to}, {formatDay(date, locale)}
      <span className="text-muted">{offers === 1 ? "1 offer" : `${offers} offers`}</span>
    </p>
  ));
}
