import { clsx } from "clsx";
import { MapIcon } from "lucide-react";
import dynamic from "next/dynamic";
import { use, useCallback, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/components/ui/button";
import { Fallback } from "@/components/ui/fallback";
import { agendaOf } from "@/lib/trip/day/agenda";
import type { Brief } from "@/lib/trip/brief";
import { localDate } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import { clockAt } from "@/lib/trip/underway/now-and-next";
import { isUnderWay, spanIn } from "@/lib/trip/underway/span";
import { EditingContext } from "./changing/editing";
import { useMapShown } from "./map/use-map-shown";
import { NotLoaded } from "./parts/not-loaded";
import { Heading } from "./overview/heading";
import { Highlights } from "./overview/highlights";
import { Overview } from "./overview/overview";
import { Sources } from "./overview/sources";
import { Stops } from "./overview/stops";
import { PhraseContext } from "./parts/phrase";
import { DayStrip } from "./timeline/day-strip";
import { dayAt, dayElement, itemElement } from "./timeline/elements";
import { Timeline } from "./timeline/timeline";
import { useOpenAt } from "./timeline/use-open-at";
import { travellerNow } from "./traveller-now";
import { NowPanel } from "./underway/now-panel";
import { useNow } from "./underway/use-now";
import { useShownTrip } from "./use-shown-trip";

const TripMap = dynamic(async () => (await import("./map/trip-map")).TripMap, { ssr: false });

/** The day being read is the one this far below the top. */
const READING_LINE_PX = 96;

type Props = {
  title: string;
  brief: Brief | undefined;
  trip: Trip;
  mapStyleUrl: string | undefined;
  shareToken?: string;
};

/** The timeline and the map, which follow one another. */
export function TripView({ title, brief, trip: stored, mapStyleUrl, shareToken }: Props) {
  const { trip, locale, phrase } = useShownTrip(stored, brief);
  const days = useMemo(() => agendaOf(trip), [trip]);
  const scrollerRef = useRef<HTMLDivElement>(null);
  const [mapShown, showMap] = useMapShown();
  const [dayKey, setDayKey] = useState<string>();
  const [openId, setOpenId] = useState<string>();
  // A site that is offline has no street map, and no photographs either.
  const hasPhotos = (use(EditingContext) ?? shareToken) !== undefined && mapStyleUrl !== undefined;
  const day = days.find(({ key }) => key === dayKey);

  // The last days cannot scroll to the top, so the scroll caused by a jump must not select an earlier day.
  const jumpedTo = useRef<number>(undefined);
  const showDay = useCallback((key: string | undefined, item?: Element | null) => {
    const scroller = scrollerRef.current;
    if (item) item.scrollIntoView({ block: "nearest" });
    else if (key) dayElement(scroller, key)?.scrollIntoView();
    else scroller?.scrollTo(0, 0);
    jumpedTo.current = scroller?.scrollTop;
    setDayKey(key);
  }, []);

  const now = useNow();
  const isTravelling = now !== undefined && isUnderWay(spanIn({ trip }), now);
  // Whoever reads a shared trip is not on it.
  const showsNow = isTravelling && shareToken === undefined;
  const today = now === undefined ? undefined : localDate(isTravelling ? clockAt(trip, now) : travellerNow());
  useOpenAt(
    isTravelling && !showsNow ? days.slice(1).find(({ date }) => date === today)?.key : undefined,
    scrollerRef,
  );

  const openItem = useCallback(
    (itemId: string | undefined) => {
      flushSync(() => setOpenId(itemId));
      const item = itemId === undefined ? undefined : itemElement(scrollerRef.current, itemId);
      if (item) showDay(item.closest<HTMLElement>("[data-day]")?.dataset.day, item);
    },
    [showDay],
  );

  return (
    <div className="beside:has-[>[data-map]]:grid-cols-[minmax(26rem,2fr)_3fr] grid min-h-0 flex-1 grid-cols-1 grid-rows-[auto_auto_minmax(0,1fr)]">
      <div className="flex items-center border-b pe-2 @md:pe-4">
        <DayStrip days={days} current={day} today={today} locale={locale} onChoose={showDay} />
        <Button
          size="small"
          icon={MapIcon}
          aria-pressed={mapShown}
          onClick={() => showMap(!mapShown)}
          className={clsx("ms-1", mapShown && "bg-accent-soft! text-accent!")}
        >
          Map
        </Button>
      </div>
      {mapShown && (
        <div
          data-map
          className="bg-sunken beside:col-start-2 beside:row-span-3 beside:row-start-1 beside:h-auto beside:border-s beside:border-b-0 h-[32dvh] border-b"
        >
          <Fallback to={<NotLoaded what="The map" />}>
            <TripMap
              trip={trip}
              brief={brief}
              day={day}
              openId={openId}
              onOpen={openItem}
              styleUrl={mapStyleUrl}
              locale={locale}
            />
          </Fallback>
        </div>
      )}
      <div
        ref={scrollerRef}
        onScroll={({ currentTarget: scroller }) => {
          if (scroller.scrollTop === jumpedTo.current) return;
          jumpedTo.current = undefined;
          const top = scroller.getBoundingClientRect().top;
          setDayKey(scroller.scrollTop > 0 ? dayAt(scroller, top + READING_LINE_PX) : undefined);
        }}
        className="@container relative row-start-3 scroll-pb-20 overflow-y-auto overscroll-contain wrap-anywhere"
      >
        <PhraseContext value={phrase}>
          <div className="mx-auto max-w-3xl">
            {showsNow && (
              <NowPanel {...{ trip, days, now, locale }} onShowDay={showDay} onShowItem={openItem} />
            )}
            <Heading title={title} brief={brief} trip={trip} days={days} locale={locale} />
            {hasPhotos && (
              <Highlights
                shareToken={shareToken}
                trip={trip}
                locale={locale}
                onShowStop={({ arrive }) =>
                  showDay(days.findLast(({ date }) => date === localDate(arrive))?.key)
                }
                onShowItem={openItem}
              />
            )}
            <Stops trip={trip} days={days} locale={locale} onShow={showDay} />
            <Overview brief={brief} trip={trip} locale={locale} onShow={openItem} />
            <Timeline
              days={days}
              locale={locale}
              scrollerRef={scrollerRef}
              openId={openId}
              onOpen={openItem}
            />
            <Sources trip={trip} />
          </div>
        </PhraseContext>
      </div>
    </div>
  );
}
