// Invented articles in Wikivoyage's markup. The towns are real, and the sights are not.

const see = (name: string, lat: number, lon: number, more = "") =>
  `* {{see\n| name=${name} | alt= | url=\n| lat=${lat.toFixed(4)} | long=${lon.toFixed(4)}\n| content=A '''much-loved''' stop by the [[River|water]].\n${more}}}`;

const springfield = `Best known for the '''Prairie Clock Tower'''.
==See==
${see("Tin Whistle Museum", 39.801, -89.648, "| hours=Tu-Su 10AM-5PM | price=$8")}
${see("Prairie Clock Tower", 39.799, -89.65, "| hours=Daily 09:00–18:00 | price=Free | wikidata=Q1")}
${see("Lantern Gardens", 39.79, -89.67, "| hours=Summer: dawn to dusk")}
${see("Old Grain Market", 39.803, -89.641, "| wikidata=Q90")}
${see("Wheelwright's House", 39.797, -89.645)}
${see("Chapel of the Plains", 39.806, -89.652)}
${see("Button Gallery", 39.8, -89.64, "| hours=Closed for renovation")}
* {{see | name=Unplaced Obelisk | lat= | long= | content=Nobody has mapped it.}}
<!-- ${see("Demolished Arch", 39.8, -89.65)} -->
==Do==
* {{do | name=Cornfield Zoo | lat=39.76 | long=-89.6 | content=Goats, {{km|5}} from town.}}
===Events===
* {{do | name=Pumpkin Market | lat=39.8 | long=-89.64 | content=One weekend in October.}}
==Eat==
* {{eat | name=Corner Diner | lat=39.8 | long=-89.649}}
For a picnic, there are supermarkets:
* {{eat | name=Prairie Premium | lat=39.8 | long=-89.648 | hours=24 hours daily}}
===Budget===
* {{eat | name=Sprout Vegan Kitchen | lat=39.801 | long=-89.647 | hours=Tu-Su 11AM-3PM | content=Bowls. | lastedit=2026-05-01}}
* {{eat | name=Gone Grill | lat=39.801 | long=-89.646 | content=Permanently closed.}}
* {{eat | name=Polar Ice Cream | lat=39.801 | long=-89.645}}
===Splurge===
* {{eat | name=The Gilded Ear | lat=39.799 | long=-89.648 | hours=Daily 18:00-23:00 | content=Nothing for a vegetarian.}}
==Sleep==
===Budget===
* {{sleep | name=Hayloft Hostel | lat=39.802 | long=-89.65}}
===Mid-range===
* {{sleep | name=Railsplitter Inn | lat=39.8 | long=-89.651}}
{{geo|39.80|-89.65}}
{{usablecity}}`;

const DISTRICTS = Array.from({ length: 24 }, (_, district) => `Ward ${district + 1}`);

/** Springfield, Illinois, is a town with a namesake; Leeds has districts; Gent is not under its English name. */
export const ARTICLES = new Map<string, string>([
  ["Springfield", "There is more than one place called Springfield.\n{{disamb}}"],
  ["Springfield (Illinois)", springfield],
  ["Springfield (city)", `==See==\n${see("Ozark Kite Museum", 37.21, -93.29)}\n{{geo|37.21|-93.29}}`],
  ["Gent", `==See==\n${see("Weavers' Hall", 51.054, 3.722)}\n{{geo|51.05|3.72}}`],
  [
    "Leeds",
    `==Districts==\n${DISTRICTS.map((name) => `* [[Leeds/${name}|${name}]]`).join("\n")}
==See==\nDo not miss the '''Ward 17 Museum'''.\n{{geo|53.80|-1.55|zoom=12}}\n{{guidecity}}`,
  ],
  ...DISTRICTS.map((name, district): [string, string] => [
    `Leeds/${name}`,
    `==See==\n${see(`${name} Museum`, 53.79 + district / 1000, -1.55)}\n${see(`${name} Park`, 53.8, -1.56 + district / 1000)}`,
  ]),
]);
