import type { Interest } from "@/lib/trip/interests";

/** The patterns that name each interest. Earlier ones win, so "theme parks" are not "parks". */
export const INTEREST_WORDS: [Interest[], string][] = [
  [["theme parks"], "(theme|amusement|water) park*|roller coaster*|rollercoaster*|rides"],
  [
    ["art"],
    "(modern|street|contemporary)? (art|arts) (museum*|gallery|galleries)?|gallery|galleries|painting*|sculpture*|arty",
  ],
  [["science"], "science museum*?|technology|planetarium*"],
  [
    ["nature"],
    "national park*|nature|outdoors|outdoorsy|scenery|landscapes|mountains|lakes|waterfalls|countryside|forests|volcanoes",
  ],
  [["markets"], "(flea|food|street|night|christmas|local|farmers)? market*|bazaar*|souk*"],
  [["history", "museums"], "culture|cultural"],
  [
    ["landmarks"],
    "landmark*|monuments|(main|big|top|famous|classic) (sights|attractions)|touristy (stuff|things)",
  ],
  [["history"], "history|historic|historical|ruins|castles|palaces|archaeology|heritage|ancient sites"],
  [["museums"], "museum*|exhibitions"],
  [["architecture"], "architecture|architectural|old buildings"],
  [["religion"], "churches|temples|shrines|cathedrals|mosques|monasteries|religious|place* of worship"],
  [
    ["food"],
    "(street|local|good|great)? (food|foodie*)|gastronomy|culinary|restaurants|eating|tapas|cafes|coffee|fine dining",
  ],
  [["wine"], "wine* tasting?|winery|wineries|vineyard*"],
  [["shopping"], "shopping|shops|boutiques|malls|fashion"],
  [["nightlife"], "nightlife|night life|bars|pubs|clubs|clubbing|nightclubs|partying|cocktails|craft? beer"],
  [["music"], "live? music|concerts|jazz|opera|gigs"],
  [["neighbourhoods"], "neighbourhoods|local life|wandering|hidden gems|off the beaten (path|track)"],
  [["views"], "views|viewpoint*|photography|sunsets|skyline|rooftops"],
  [["parks"], "parks|gardens|playground*|green spaces"],
  [["hiking"], "hike*|trek*|trails|long walks"],
  [["beaches"], "beach|beaches|beachy|seaside|swim*|snorkel*|surf*|sunbathing|by the sea"],
  [["animals"], "animals|wildlife|zoo*|aquarium*|safari*|birdwatching"],
  [["sport"], "sport*|football|soccer|baseball|basketball|stadiums|golf|cycling|ski*"],
  [["wellness"], "wellness|spa|spas|hot springs|thermal baths|onsen*|yoga|massage*"],
];
