import type { Sight } from "@/lib/trip/facts/sight";

type Kind = Pick<Sight, "tags" | "minutes" | "indoors" | "children">;

/** Listings give no kind or duration, so these are guessed from keywords in the name, or else the description. */
const KINDS: [RegExp, Kind][] = [
  [
    /\b(theme|amusement|water) park\b/,
    { tags: ["theme parks"], minutes: 300, indoors: false, children: true },
  ],
  [/\baquarium\b/, { tags: ["animals"], minutes: 120, indoors: true, children: true }],
  [
    /\b(zoo|zoological|safari|wildlife)\b/,
    { tags: ["animals"], minutes: 180, indoors: false, children: true },
  ],
  [
    /\b(science|planetarium|natural history|children s museum)\b/,
    { tags: ["museums", "science"], minutes: 120, indoors: true, children: true },
  ],
  [
    /\b(gallery|arts? (museum|cent(er|re))|museum of (\w+ )?arts?|pinacoteca)\b/,
    { tags: ["art", "museums"], minutes: 90, indoors: true },
  ],
  [/\b(museum|museo|musee|museu)\b/, { tags: ["museums", "history"], minutes: 90, indoors: true }],
  [
    /\b(cathedral|basilica|church|chapel|mosque|synagogue|abbey|monastery|duomo)\b/,
    { tags: ["religion", "architecture"], minutes: 45, indoors: true },
  ],
  [/\b(temple|shrine|pagoda|wat)\b/, { tags: ["religion", "history"], minutes: 45 }],
  [
    /\b(castle|palace|ft|fortress|citadel|chateau|ruins?|archaeological)\b/,
    { tags: ["history", "architecture"], minutes: 90 },
  ],
  [/\b(market|bazaar|souk)\b/, { tags: ["markets", "food"], minutes: 60 }],
  [/\b(winery|vineyards?|brewery|distillery)\b/, { tags: ["wine"], minutes: 90 }],
  [/\b(beach|bay|cove)\b/, { tags: ["beaches"], minutes: 150, indoors: false, children: true }],
  [/\b(spa|baths|onsen|hot springs?)\b/, { tags: ["wellness"], minutes: 120 }],
  [
    /\b(viewpoint|lookout|observation|observatory|tower|cable car|funicular)\b/,
    { tags: ["views", "landmarks"], minutes: 60 },
  ],
  [
    /\b(trail|hike|mt|mountain|gorge|national park)\b/,
    { tags: ["hiking", "nature"], minutes: 150, indoors: false },
  ],
  [
    /\b(lake|waterfall|falls|caves?|forest|nature reserve)\b/,
    { tags: ["nature"], minutes: 90, indoors: false },
  ],
  [/\b(park|gardens?|arboretum)\b/, { tags: ["parks"], minutes: 60, indoors: false, children: true }],
  [
    /\b(old town|quarter|district|street|promenade)\b/,
    { tags: ["neighbourhoods"], minutes: 60, indoors: false },
  ],
  [
    /\b(square|plaza|piazza|bridge|gate|statue|fountain|monument|memorial|tomb|cemetery|crossing)\b/,
    { tags: ["landmarks"], minutes: 25, indoors: false },
  ],
  [/\b(house|hall|capitol|library|historic)\b/, { tags: ["history", "architecture"], minutes: 45 }],
];

export const UNKNOWN_KIND: Kind = { tags: ["landmarks"], minutes: 45 };

/** Takes folded text. */
export const kindOf = (text: string): Kind | undefined => KINDS.find(([pattern]) => pattern.test(text))?.[1];
