import { BedDouble, Car, Route, Tags, TrainFront } from "lucide-react";
import { ItemBadges } from "@/components/trip/timeline/item-badges";
import { LegTimes } from "@/components/trip/timeline/leg-times";
import { ExternalLink } from "@/components/ui/external-link";
import type { Findings } from "@/lib/trip/facts/findings";
import { formatDay } from "@/lib/trip/wording/format";
import { formatDuration } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { count, formatPrice } from "@/lib/trip/wording/words";
import type { Renderer, ViewProps } from "./renderer";

function Bookable({ item, locale }: { item: Item; locale: string }) {
  const isStay = item.kind === "stay";
  return (
    <div className="bg-paper rounded-lg p-3">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <span className="me-auto font-medium">{item.title}</span> <ItemBadges item={item} />
      </p>
      <p className="text-muted text-[0.8125rem]">
        {formatDay(item.start, locale)} {isStay && `to ${formatDay(item.end, locale)}`}
      </p>
      {!isStay && <LegTimes item={item} locale={locale} />}
      <p className="mt-1.5 flex flex-wrap gap-x-3 text-[0.8125rem]/6">
        <span className="me-auto font-medium">{formatPrice(item, locale)}</span>
        {item.links?.map(({ label, url }) => (
          <ExternalLink key={url} href={url}>
            {label}
          </ExternalLink>
        ))}
      </p>
    </div>
  );
}

const isTransfer = ({ kind, from, to }: Item) => kind === "ground" && Boolean(from?.iata ?? to?.iata);

function Legs({ result, locale }: ViewProps<Findings["find_legs"]>) {
  if (result.legs.length === 0) return <p className="text-muted">No travel is needed.</p>;
  return result.legs.map((item) =>
    isTransfer(item) ? (
      <p key={item.id} className="text-muted px-3 text-[0.8125rem]/5">
        {item.title}
      </p>
    ) : (
      <Bookable key={item.id} item={item} locale={locale} />
    ),
  );
}

function Stays({ result, locale }: ViewProps<Findings["find_stays"]>) {
  if (result.stays.length === 0) return <p className="text-muted">No night away is needed.</p>;
  return result.stays.map((item) => <Bookable key={item.id} item={item} locale={locale} />);
}

type RowProps = { from: string; to: string; day?: string; children: string };

function Row({ from, to, day, children }: RowProps) {
  return (
    <p className="flex justify-between gap-3">
      {from} to {to}
      {day && `, ${day}`}
      <span className="text-muted">{children}</span>
    </p>
  );
}

const Offers = ({ result, locale }: ViewProps<Findings["fetch_offers"]>) =>
  result.searches.map(({ from, to, date, offers }) => (
    <Row key={from + to + date} from={from} to={to} day={formatDay(date, locale)}>
      {count(offers, "offer")}
    </Row>
  ));

const Trains = ({ result, locale }: ViewProps<Findings["fetch_trains"]>) =>
  result.searches.map(({ from, to, date, trains }) => (
    <Row key={from + to + date} from={from} to={to} day={formatDay(date, locale)}>
      {count(trains, "train")}
    </Row>
  ));

const Roads = ({ result }: ViewProps<Findings["fetch_roads"]>) =>
  result.drives.map(({ from, to, minutes }, index) => (
    <Row key={index} from={from} to={to}>
      {formatDuration(minutes)}
    </Row>
  ));

export const findLegs: Renderer = {
  name: "find_legs",
  icon: Route,
  labels: ["Working out the travel", "Worked out the travel"],
  View: Legs,
};

export const findStays: Renderer = {
  name: "find_stays",
  icon: BedDouble,
  labels: ["Working out the nights", "Worked out the nights"],
  View: Stays,
};

export const fetchOffers: Renderer = {
  name: "fetch_offers",
  icon: Tags,
  labels: ["Searching for offers", "Searched for offers"],
  View: Offers,
};

export const fetchRoads: Renderer = {
  name: "fetch_roads",
  icon: Car,
  labels: ["Timing the drives", "Timed the drives"],
  View: Roads,
};

export const fetchTrains: Renderer = {
  name: "fetch_trains",
  icon: TrainFront,
  labels: ["Looking up trains", "Looked up trains"],
  View: Trains,
};
