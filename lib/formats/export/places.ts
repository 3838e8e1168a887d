import { agendaOf, type Entry } from "@/lib/trip/day/agenda";
import { isLeg } from "@/lib/trip/items";
import { doubtAbout } from "@/lib/trip/wording/labels";
import { formatDate, localClock } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { isLocated } from "@/lib/trip/underway/destination";
import type { Point } from "@/lib/trip/basics/values";
import { namePoint, present } from "./describe-item";
import { type Html, html as xml } from "./html";
import type { TitledTrip } from "./outline";

type Mark = { name: string; lat: string; lon: string; about: string; kind: Item["kind"] };

/** An estimated train's ends are only the middles of two towns, which are no place to go to. */
function pointsOf(item: Item): Point[] {
  if (!isLeg(item)) return item.place ? [item.place] : [];
  const isExact = item.kind === "flight" || item.basis === "booked";
  return isExact ? [item.from ?? [], item.to ?? []].flat() : [];
}

/** These files are made to be handed to other apps, so they hold no reference, price or note. */
function marksOf({ item, time }: Pick<Entry, "item" | "time">): Mark[] {
  const isRough = item.kind === "stay" && item.basis === "booked" && !isLocated(item);
  return pointsOf(item).map((point) => ({
    name: isLeg(item) ? namePoint(point) : item.title,
    lat: point.lat.toFixed(6),
    // GPX has no longitude of 180.
    lon: (point.lon === 180 ? -180 : point.lon).toFixed(6),
    about: present([
      isLeg(item) && item.title,
      `${formatDate(time)} ${localClock(time)}`,
      item.address,
      isRough && `The pin marks ${point.name}, not the door`,
      doubtAbout(item),
    ]).join(" · "),
    kind: item.kind,
  }));
}

function daysOf({ trip }: TitledTrip) {
  const lodged = trip.items.filter((item) => item.lodged).map((item) => ({ item, time: item.start }));
  return agendaOf(trip)
    .map(({ date, place, entries }, index) => ({
      name: present([formatDate(date), place]).join(" · "),
      marks: [...(index === 0 ? lodged : []), ...entries.filter(({ phase }) => phase === "start")].flatMap(
        marksOf,
      ),
    }))
    .filter(({ marks }) => marks.length > 0);
}

/** XML has no way to write these two characters. */
const documentOf = ({ markup }: Html) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${markup.replace(/[\ufffe\uffff]/g, "")}\n`;

/** A KML description is HTML inside XML, so it is escaped once for each. */
const asHtml = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** A folder of places for each day. */
export function writeKml(thread: TitledTrip): string {
  const placemark = ({ name, about, lat, lon }: Mark) => xml`
    <Placemark><name>${name}</name><description>${asHtml(about)}</description><Point><coordinates>${lon},${lat}</coordinates></Point></Placemark>`;
  const folders = daysOf(thread).map(
    ({ name, marks }) => xml`
    <Folder><name>${name}</name>${marks.map(placemark)}
    </Folder>`,
  );
  return documentOf(xml`<kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>${thread.title}</name>${folders}
    </Document></kml>`);
}

/** A waypoint for each place, and a route through each day's sights and meals. */
export function writeGpx(thread: TitledTrip): string {
  const days = daysOf(thread);
  const marks = days
    .flatMap((day) => day.marks)
    .map((mark) => ({ mark, key: mark.name + mark.lat + mark.lon }));
  const firsts = new Map(marks.toReversed().map(({ key, mark }) => [key, mark]));
  const waypoints = marks
    .filter(({ key, mark }) => firsts.get(key) === mark)
    .map(
      ({ mark: { name, about, lat, lon, kind } }) => xml`
      <wpt lat="${lat}" lon="${lon}"><name>${name}</name><desc>${about}</desc><type>${kind}</type></wpt>`,
    );
  const routes = days.map(({ name, marks: all }) => {
    const points = all
      .filter(({ kind }) => ["visit", "meal", "other"].includes(kind))
      .map((mark) => xml`<rtept lat="${mark.lat}" lon="${mark.lon}"><name>${mark.name}</name></rtept>`);
    return (
      points.length > 1 &&
      xml`
      <rte><name>${name}</name>${points}</rte>`
    );
  });
  return documentOf(xml`<gpx xmlns="http://www.topografix.com/GPX/1/1" version="1.1" creator="Tripwright">
    <metadata><name>${thread.title}</name></metadata>${waypoints}${routes}
    </gpx>`);
}
