/** The app's palette with the device's own fonts. Paper is always light. */
export const PAGE_STYLE = `
:root { --paper: #f8f5ee; --surface: #fffdf9; --line: #e2dbcc; --edge: #8a8272; --ink: #23211c; --muted: #625c50;
  --accent: #15605a; --clay: #a1441f; --sky: #2c5a8c; --warn: #7a5500; --danger: #a82a2a }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --paper: #181816; --surface: #21211e; --line: #35342f; --edge: #7f7b70; --ink: #eeeadf;
    --muted: #aba596; --accent: #7fcbbb; --clay: #eda27e; --sky: #9bc0e8; --warn: #e6c36e; --danger: #f5a098 }
}
* { box-sizing: border-box; margin: 0; padding: 0 }
body { max-width: 44rem; margin: auto; padding: 1.75rem .75rem 3rem; background: var(--paper); color: var(--ink);
  font: .9375rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere; -webkit-text-size-adjust: 100% }
body > header, footer, main > .links { padding: 0 .5rem }
h1, h2 { font: 600 1.25rem/1.25 ui-serif, Georgia, serif }
h1 { margin: .25rem 0; font-size: 1.875rem; text-wrap: balance }
h3 { font-size: inherit; font-weight: 600 }
a { color: var(--accent); text-underline-offset: .15em }
.eyebrow { color: var(--muted); font: 600 .6875rem/1.6 system-ui, sans-serif; letter-spacing: .08em; text-transform: uppercase }

nav { position: sticky; top: 0; z-index: 1; display: flex; gap: .375rem; margin: .5rem 0; padding: .5rem 0;
  overflow-x: auto; background: var(--paper); scrollbar-width: thin }
nav a { flex: none; padding: .4rem .75rem; border: 1px solid var(--line); border-radius: 2rem;
  background: var(--surface); font-size: .8125rem; text-decoration: none }
section { margin-bottom: .75rem; padding: 1rem .875rem; border: 1px solid var(--line); border-radius: 1rem;
  background: var(--surface); scroll-margin-top: 4rem }
section > header { margin-bottom: .875rem; break-inside: avoid; break-after: avoid }

ol > li { --dot: var(--edge); display: grid; grid-template-columns: 4.25rem minmax(0, 1fr); gap: .75rem; break-inside: avoid }
ol > .flight, ol > .ground { --dot: var(--sky) }
ol > .stay { --dot: var(--clay) }
ol > .visit { --dot: var(--accent) }
ol > li > div { position: relative; padding: 0 0 1rem .875rem; border-left: 1px solid var(--line) }
ol > li:last-child > div { padding-bottom: 0; border-color: transparent }
ol > li > div::before { content: ""; position: absolute; top: .375rem; left: -5.5px; border: 5px solid var(--dot); border-radius: 50% }
.clock { padding-top: .125rem; color: var(--muted); font-size: .75rem; font-variant-numeric: tabular-nums; text-align: right }
.clock b { display: block; color: var(--ink) }
sup { margin-left: .1em; color: var(--clay); font-size: .6875rem; font-weight: 700; line-height: 0 }
.note, .ending, ul { font-size: .875rem }
.facts, .problem, .links { margin: .2rem 0; font-size: .8125rem }
.facts, .note, .small, .ending { color: var(--muted) }
.small, .small ul { font-size: .75rem; font-weight: 400 }
.note + .small { margin-top: .25rem }
.badge { display: inline-block; padding: 0 .4rem; border: 1px solid; border-radius: 1rem; font-size: .6875rem; font-weight: 600 }
.estimate { border: 1px dashed var(--edge) }
.offer { color: var(--sky) }
.booked { color: var(--accent) }
.caution { color: var(--warn) }
.problem { margin: .5rem 0; padding-left: .6rem; border-left: 3px solid; color: var(--danger) }
.links a { display: inline-block; margin-right: .875rem; padding: .2rem 0 }

table { width: 100%; border-collapse: collapse }
th, td { padding: .5rem 0; font-weight: 400; text-align: left; vertical-align: top }
td { padding-left: 1rem; font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap }
tr + tr { border-top: 1px solid var(--line) }
tr:last-child > * { font-weight: 700 }
ul { padding-left: 1.125rem }
ul > li { margin-top: .375rem }
footer > * { margin-top: .75rem }

@page { margin: 15mm }
@media print {
  :root { --paper: #fff; --surface: #fff; font-size: 13px }
  body { max-width: none; padding: 0 }
  body > header, footer { padding: 0 0 1rem }
  nav, .links { display: none }
  section { margin: 0; padding: .875rem 0; border-width: 1px 0 0; border-radius: 0 }
  ol > li > div { padding-bottom: .5rem }
  .whole { break-inside: avoid }
}`;
