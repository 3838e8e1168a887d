import type { Entry } from "@/lib/trip/agenda";
import { formatDay, formatTime } from "@/lib/trip/format";
import { formatDeskHour, formatEnding, SMALL_PRINT, sourcesOf } from "@/lib/trip/item-words";
import type { Link } from "@/lib/trip/values";
import { describeItem, describeProblem } from "./describe-item";
import { html } from "./html";
import { type Outline, outlineOf, type TitledTrip } from "./outline";
import { PAGE_STYLE } from "./page-style";

const line = (name: string, text: string | undefined) => text && html`<p class="${name}">${text}</p>`;

const link = ({ label, url }: Link) =>
  /^https?:\/\//i.test(url) ? html`<a href="${url}" rel="noreferrer">${label}</a>` : label;

const links = (all: Link[] = []) => all.length > 0 && html`<p class="links">${all.map(link)}</p>`;

function entryRow(entry: Entry, locale: string) {
  const { item, phase, time, problems } = entry;
  if (phase === "end") {
    return html`<li class="ending">
      <p class="clock">${formatTime(time, locale)}</p>
      <div>${formatEnding(entry, locale)}</div>
    </li>`;
  }
  const text = describeItem({ ...item, start: time }, locale);
  return html`<li class="${item.kind}">
    <p class="clock"><b>${text.start}</b> ${text.end}${text.dayShift && html`<sup>${text.dayShift}</sup>`}</p>
    <div>
      <h3>${item.title}</h3>
      ${line("facts", text.route ?? formatDeskHour(entry, locale))} ${line("facts", item.address)}
      <p class="facts">
        <span class="badge ${item.testOffer ? "caution" : item.basis}">${text.basis}</span>
        ${text.cautions.map((caution) => html`<span class="badge caution">${caution}</span> `)} ${text.facts}
      </p>
      ${line("note", item.note)} ${problems.map((problem) => line("problem", describeProblem(problem)))}
      ${line("small", text.approach && `Getting there: ${text.journey ?? text.approach}`)}
      ${line("small", text.hours)} ${line("small", `Source: ${item.source}`)} ${links(item.links)}
    </div>
  </li>`;
}

const daySection = (day: Outline["days"][number], locale: string) =>
  html`<section id="day-${day.key}">
    <header>
      ${line("eyebrow", day.label)}
      <h2>${day.heading}</h2>
      ${day.remarks.map((remark) => line("facts", remark))}
    </header>
    ${day.entries.length === 0 && line("note", "Nothing planned.")}
    <ol>
      ${day.entries.map((entry) => entryRow(entry, locale))}
    </ol>
  </section>`;

const budgetSection = (rows: NonNullable<Outline["budget"]>) =>
  html`<section class="whole">
    <h2>Budget</h2>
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
export function writePage(titled: TitledTrip, locale: string): string {
  const { title, facts, problems, days, budget, lists } = outlineOf(titled, locale);
  const dayLinks = days.map(({ key, date }) => html`<a href="#day-${key}">${formatDay(date, locale)}</a>`);
  const sources = sourcesOf(titled.trip).map(
    ({ source, url }) => html`<li>${url ? link({ label: source, url }) : source}</li>`,
  );
  return html`<!doctype html>
    <html lang="en">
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
          ${days.map((day) => daySection(day, locale))} ${budget && budgetSection(budget)}
          ${lists.map(listSection)} ${links(titled.trip.links)}
        </main>
        <footer class="small whole">
          <p>${SMALL_PRINT}</p>
          <h2 class="eyebrow">Sources</h2>
          <ul>
            ${sources}
          </ul>
        </footer>
      </body>
    </html>`.markup;
}
