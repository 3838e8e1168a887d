import type { Entry } from "@/lib/trip/day/agenda";
import type { DayTripRide } from "@/lib/trip/day/day-trip-rides";
import { formatDay, formatTime } from "@/lib/trip/wording/format";
import { formatRide } from "@/lib/trip/wording/hop-words";
import { formatDeskHour, formatEnding, SMALL_PRINT, sourcesOf } from "@/lib/trip/wording/item-words";
import { foreignLanguage } from "@/lib/trip/language/phrasebook";
import type { Link } from "@/lib/trip/basics/values";
import { describeItem, describeProblem } from "./describe-item";
import { html } from "./html";
import { type Outline, outlineOf, type TitledTrip } from "./outline";
import { PAGE_STYLE } from "./page-style";

const line = (name: string, text: string | undefined) => text && html`<p class="${name}">${text}</p>`;

const link = ({ label, url }: Link) =>
  /^https?:\/\//i.test(url) ? html`<a href="${url}" rel="noreferrer">${label}</a>` : label;

const links = (all: Link[] = []) => all.length > 0 && html`<p class="links">${all.map(link)}</p>`;

const minorRow = (clock: string, text: string) =>
  html`<li class="ending">
    <p class="clock">${clock}</p>
    <div>${text}</div>
  </li>`;

function entryRows(entry: Entry, outline: Outline) {
  const { locale, phrase } = outline;
  const rideRow = (ride?: DayTripRide) =>
    ride ? [minorRow(`~${formatTime(ride.start, locale)}`, phrase(formatRide(ride, locale)))] : [];
  return [...rideRow(entry.out), entryRow(entry, outline), ...rideRow(entry.back)];
}

function entryRow(entry: Entry, { locale, phrase }: Outline) {
  const { item, phase, time, problems, afterRide } = entry;
  if (phase === "end") return minorRow(formatTime(time, locale), phrase(formatEnding(entry, locale)));
  const said = (name: string, words: string | undefined) => line(name, words && phrase(words));
  const text = describeItem({ ...item, start: time }, locale);
  return html`<li class="${item.kind}">
    <p class="clock"><b>${text.start}</b> ${text.end}${text.dayShift && html`<sup>${text.dayShift}</sup>`}</p>
    <div>
      <h3>${phrase(item.title)}</h3>
      ${said("facts", text.route ?? formatDeskHour(entry, locale))} ${line("facts", item.address)}
      <p class="facts">
        <span class="badge ${item.testOffer ? "caution" : item.basis}">${phrase(text.basis)}</span>
        ${text.cautions.map((caution) => html`<span class="badge caution">${phrase(caution)}</span> `)}
        ${phrase(text.facts)}
      </p>
      ${said("note", item.note)} ${problems.map((problem) => said("problem", describeProblem(problem)))}
      ${said("small", afterRide ? undefined : text.approach && `Getting there: ${text.approach}`)}
      ${line("small", text.hours)} ${said("small", `Source: ${item.source}`)} ${links(item.links)}
    </div>
  </li>`;
}

const daySection = (day: Outline["days"][number], outline: Outline) =>
  html`<section id="day-${day.key}">
    <header>
      ${line("eyebrow", day.label)}
      <h2>${day.heading}</h2>
      ${day.remarks.map((remark) => line("facts", remark))}
    </header>
    ${day.entries.length === 0 && line("note", outline.phrase("Nothing planned."))}
    <ol>
      ${day.entries.flatMap((entry) => entryRows(entry, outline))}
    </ol>
  </section>`;

const budgetSection = (rows: NonNullable<Outline["budget"]>, { phrase }: Outline) =>
  html`<section class="whole">
    <h2>${phrase("Budget")}</h2>
    <table>
      ${rows.map(
        ({ name, amount, basis }) =>
          html`<tr>
            <th scope="row">${name}${line("small", basis)}</th>
            <td>${amount}</td>
          </tr>`,
      )}
    </table>
  </section>`;

const listSection = ({ heading, lines }: Outline["lists"][number]) =>
  html`<section class="whole">
    <h2>${heading}</h2>
    <ul>
      ${lines.map((text) => html`<li>${text}</li>`)}
    </ul>
  </section>`;

/** One file that needs no network. Its own policy forbids it to run a script or to load anything. */
export function writePage(titled: TitledTrip, readers: string): string {
  const outline = outlineOf(titled, readers);
  const { title, facts, problems, days, budget, lists, locale, phrase } = outline;
  const dayLinks = days.map(({ key, date }) => html`<a href="#day-${key}">${formatDay(date, locale)}</a>`);
  const sources = sourcesOf(titled.trip).map(
    ({ source, url }) => html`<li>${url ? link({ label: phrase(source), url }) : phrase(source)}</li>`,
  );
  return html`<!doctype html>
    <html lang="${foreignLanguage(titled.brief) ?? "en"}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>${title}</title>
        ${{ markup: `<style>${PAGE_STYLE}</style>` }}
      </head>
      <body>
        <header>
          <p class="eyebrow">Tripwright</p>
          <h1>${title}</h1>
          ${line("note", facts)} ${problems.map((problem) => line("problem", problem))}
        </header>
        <nav aria-label="Days">${dayLinks}</nav>
        <main>
          ${days.map((day) => daySection(day, outline))} ${budget && budgetSection(budget, outline)}
          ${lists.map(listSection)} ${links(titled.trip.links)}
        </main>
        <footer class="small whole">
          <p>${phrase(SMALL_PRINT)}</p>
          <h2 class="eyebrow">${phrase("Sources")}</h2>
          <ul>
            ${sources}
          </ul>
        </footer>
      </body>
    </html>`.markup;
}
