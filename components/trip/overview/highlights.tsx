import { clsx } from "clsx";
import { Landmark, type LucideIcon, MapPin } from "lucide-react";
import { useState } from "react";
import { ExternalLink } from "@/components/ui/external-link";
import { formatDay } from "@/lib/trip/format";
import { placeKey } from "@/lib/trip/geo";
import { articleTitle, type Photo } from "@/lib/trip/photo";
import { epochMs } from "@/lib/trip/time";
import type { Item, Trip, TripSojourn } from "@/lib/trip/trip";
import { useLookup } from "../fields/use-lookup";

const MOST = { stops: 8, tiles: 12 };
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
  onShowStop: (sojourn: TripSojourn) => void;
  onShowItem: (id: string) => void;
};

const hasArticle = ({ kind, links }: Item) => kind === "visit" && links?.some(({ url }) => articleTitle(url));

function StopTiles({
  sojourn,
  most,
  trip,
  locale,
  onShowStop,
  onShowItem,
}: Props & { sojourn: TripSojourn; most: number }) {
  const { place, arrive, leave } = sojourn;
  const { reply } = useLookup<{ photos: Photo[] }>(
    `/api/photos?lat=${place.lat}&lon=${place.lon}&name=${encodeURIComponent(place.name)}`,
  );
  const photoOf = (name: string) => reply?.photos.find(({ of }) => of === name);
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

/** The stops and their sights, in photographs where Wikipedia has them. */
export function Highlights(props: Props) {
  const { sojourns = [] } = props.trip;
  const stops = sojourns
    .filter(
      (sojourn) => sojourns.find(({ place }) => placeKey(place) === placeKey(sojourn.place)) === sojourn,
    )
    .slice(0, MOST.stops);
  if (stops.length === 0) return null;
  return (
    <ul
      aria-label="Highlights"
      className="mt-3 flex snap-x scroll-px-4 gap-2.5 overflow-x-auto px-4 py-1 @md:scroll-px-6 @md:px-6"
    >
      {stops.map((sojourn) => (
        <StopTiles
          key={placeKey(sojourn.place)}
          sojourn={sojourn}
          most={Math.ceil(MOST.tiles / stops.length)}
          {...props}
        />
      ))}
    </ul>
  );
}
