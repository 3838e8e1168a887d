import type { Interest } from "@/lib/trip/wishes/interests";

/** The patterns that name each interest. Earlier ones win, so "theme parks" are not "parks". */
export const INTEREST_WORDS: [Interest[], string][] = [
  [["theme parks"], "(theme|amusement|water) park*|roller coaster*|rollercoaster*|rides"],
  [
    ["art"],
    "(modern|street|contemporary)? (art|arts) (museum*|gallery|galleries)?|gallery|galleries|painting*|sculpture*|arty|impressionist*|impressionism|renaissance|old masters|murals",
  ],
  [
    ["science"],
    "science museum*?|technology|planetarium*|dinosaur*|dinos|fossils|astronomy|rockets|robots|outer space|after(about|love*|like*|into|on|with|and) space not-before(for|to|in|between|out)|space before(and <interest>|and dinosaur*)",
  ],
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
  [
    ["history"],
    "(ancient|roman|medieval|modern|military)? history|historic|historical|ruins|castles|palaces|archaeology|heritage|(roman|greek|ancient|old|medieval) (sites|ruins|stuff|things|towns)",
  ],
  [["museums"], "museum*|exhibitions"],
  [["architecture"], "architecture|architectural|(old|beautiful|modern) buildings"],
  [["religion"], "old? churches|temples|shrines|cathedrals|mosques|monasteries|religious|place* of worship"],
  [
    ["food"],
    "(street|local|good|great)? (food|foodie*)|gastronomy|culinary|restaurants|eating|tapas|cafes|coffee (houses|shops)?|fine dining|cuisine|michelin|pizza*|pasta|gelato|sushi|ramen|tacos|seafood|cheese|chocolate|pastries|bakeries|bbq|eat well",
  ],
  [["wine"], "wine* tasting?|winery|wineries|vineyard*"],
  [
    ["shopping"],
    "shopping|shops|after(than|to) shop|boutiques|malls|fashion|vintage (clothes|shops|stores)?|antiques|thrifting|souvenirs|bookshops",
  ],
  [
    ["nightlife"],
    "nightlife|night life|bars|pubs|clubs|clubbing|nightclubs|partying|cocktails|craft? beer*|breweries|drinking|dancing|(like|love) a (drink|pint)|(hen|stag) (do|party|weekend)|(bachelor|bachelorette) party|nights out",
  ],
  [
    ["music"],
    "(live|classical)? (music|concerts)|jazz|blues|opera|gigs|flamenco|fado|tango|musicals|theatre",
  ],
  [
    ["neighbourhoods"],
    "neighbourhoods|(small|little|hill|pretty) (towns|villages)|villages|local life|wander* around?|strolling|walking around|people watching|like a local|how (the)? locals live|hidden gems|off the beaten (path|track)",
  ],
  [["views"], "views|(good|nice|great|best) view|viewpoint*|photography|sunsets|skyline|rooftops"],
  [["parks"], "parks|gardens|tulips|tulip fields|flowers|playground*|green spaces"],
  [["hiking"], "day? hike*|trek*|trails|long walks|(hill|country|coastal) walk*|climbing"],
  [
    ["beaches"],
    "(sun|sand) (,|and) (sea|sand) ((,|and) (sea|sand))?|sea and (sun|sand)|diving|scuba|the (sea|coast|ocean) not-before(view*)|beach|beaches|beachy|seaside|seafront|sea front|beachfront|swim*|snorkel*|surf*|sunbathing|by the sea",
  ],
  [
    ["animals"],
    "animals|wildlife|zoo*|aquarium*|safari*|birdwatching|penguins|pandas|monkeys|elephants|sharks",
  ],
  [["sport"], "sport*|football|soccer|baseball|basketball|stadiums|golf|cycling|ski*"],
  [["wellness"], "wellness|spa|spas|hot springs|thermal? baths|hammam*|sauna*|onsen*|yoga|massage*"],
];
