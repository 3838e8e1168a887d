import { clsx } from "clsx";
import { ImageIcon, Landmark, type LucideIcon, MapPin } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { ExternalLink } from "@/components/ui/external-link";
import { formatDay } from "@/lib/trip/wording/format";
import { placeKey } from "@/lib/trip/basics/geo";
import { articleTitle, type Photo, picturedStops } from "@/lib/trip/facts/photo";
import { epochMs } from "@/lib/trip/basics/time";
import type { Item, Trip, TripSojourn } from "@/lib/trip/trip";
import { useLookup } from "../fields/use-lookup";

const MOST_TILES = 12;
const TINTS = ["bg-accent-soft text-accent", "bg-clay-soft text-clay", "bg-sky-soft text-sky"];

type TileProps = {
  name: string;
  when: string;
  icon: LucideIcon;
  tint?: string;
  photo?: Photo;
  onShow: () => void;
};

/** The same size with a photograph and without, so nothing moves when one arrives. */
function Tile({ name, when, icon: Icon, tint, photo, onShow }: TileProps) {
  const [loaded, setLoaded] = useState<string>();
  const shown = photo?.url === loaded ? photo : undefined;
  return (
    <li className="w-48 shrink-0 snap-start">
      <button type="button" onClick={onShow} className="block w-full rounded-xl text-start">
        <span className={clsx("relative grid h-28 place-items-center overflow-hidden rounded-xl", tint)}>
          <Icon aria-hidden strokeWidth={1.25} className="size-9" />
          {photo && (
            // oxlint-disable-next-line nextjs/no-img-element -- Wikimedia has sized it already.
            <img
              src={photo.url}
              alt=""
              loading="lazy"
              crossOrigin="anonymous"
              referrerPolicy="no-referrer"
              onLoad={() => setLoaded(photo.url)}
              className={clsx(
                "absolute inset-0 size-full object-cover transition-opacity",
                !shown && "opacity-0",
              )}
            />
          )}
        </span>
        <span className="mt-1.5 block truncate text-[0.8125rem]/5 font-medium">{name}</span>
      </button>
      <p className="text-muted h-6 text-xs/6">
        {shown ? (
          <ExternalLink
            href={shown.page}
            title={`Photograph: ${shown.author}, ${shown.licence}`}
            className="flex gap-1 hover:underline"
          >
            <span className="truncate">{shown.author}</span>{" "}
            <span className="max-w-2/3 shrink-0 truncate">· {shown.licence}</span>
          </ExternalLink>
        ) : (
          when
        )}
      </p>
    </li>
  );
}

type Props = {
  trip: Trip;
  locale: string;
  /** On a shared page. */
  shareToken?: string;
  onShowStop: (sojourn: TripSojourn) => void;
  onShowItem: (id: string) => void;
};

const hasArticle = ({ kind, links }: Item) => kind === "visit" && links?.some(({ url }) => articleTitle(url));

function StopTiles({
  sojourn,
  most,
  given,
  trip,
  locale,
  onShowStop,
  onShowItem,
}: Props & { sojourn: TripSojourn; most: number; given?: Photo[] }) {
  const { place, arrive, leave } = sojourn;
  const { reply } = useLookup<{ photos: Photo[] }>(
    given
      ? undefined
      : `/api/photos?lat=${place.lat}&lon=${place.lon}&name=${encodeURIComponent(place.name)}`,
  );
  const photoOf = (name: string) => (given ?? reply?.photos)?.find(({ of }) => of === name);
  const visits = trip.items.filter(
    (item) =>
      hasArticle(item) && epochMs(arrive) <= epochMs(item.start) && epochMs(item.start) < epochMs(leave),
  );
  return (
    <>
      <Tile
        name={place.name}
        when={`From ${formatDay(arrive, locale)}`}
        icon={MapPin}
        tint={TINTS[0]}
        photo={photoOf(place.name)}
        onShow={() => onShowStop(sojourn)}
      />
      {visits.slice(0, most - 1).map(({ id, title, start, place: { name } = { name: title } }, index) => (
        <Tile
          key={id}
          name={name}
          when={formatDay(start, locale)}
          icon={Landmark}
          tint={TINTS[(index + 1) % TINTS.length]}
          photo={photoOf(name)}
          onShow={() => onShowItem(id)}
        />
      ))}
    </>
  );
}

/**
 * The stops and their sights, in photographs where Wikipedia has them. The reader of a shared page did not choose
 * this site, so their browser asks Wikimedia for nothing until they say so.
 */
export function Highlights(props: Props) {
  const { trip, shareToken } = props;
  const [isAllowed, setAllowed] = useState(false);
  const { reply, error } = useLookup<{ stops: Record<string, Photo[]> }>(
    shareToken && isAllowed ? `/s/${shareToken}/photos` : undefined,
  );
  const stops = picturedStops(trip);
  if (stops.length === 0) return null;
  const isEmpty = error ?? (reply && Object.values(reply.stops).flat().length === 0);
  return (
    <>
      <ul
        aria-label="Highlights"
        className="mt-3 flex snap-x scroll-px-4 gap-2.5 overflow-x-auto px-4 py-1 @md:scroll-px-6 @md:px-6"
      >
        {stops.map((sojourn) => (
          <StopTiles
            key={placeKey(sojourn.place)}
            sojourn={sojourn}
            most={Math.ceil(MOST_TILES / stops.length)}
            given={shareToken ? (isAllowed && reply?.stops[placeKey(sojourn.place)]) || [] : undefined}
            {...props}
          />
        ))}
      </ul>
      {shareToken && (
        <p className="text-muted flex flex-wrap items-center gap-x-2 px-4 text-xs @md:px-6">
          <Button size="small" icon={ImageIcon} onClick={() => setAllowed(!isAllowed)}>
            {isAllowed ? "Hide photographs" : "Show photographs"}
          </Button>
          {isAllowed && isEmpty
            ? "There are none to be had just now."
            : "They come from Wikimedia, which will see your IP address."}
        </p>
      )}
    </>
  );
}
