import { anyOf } from "../grammar/pattern";
import type { Topic } from "@/lib/trip/topic";
import { KIDS } from "./request-words";

/** Any few words, read or not. */
const GAP = "(_|#|<used>|<place>|<date>|<sight>|<length>){0,5}";
const LODGING = "(hotel*|stay|accommodation|room*|apartment|airbnb)";
const PRICE =
  "(how (much|expensive) not-before(time|walking|free|luggage|driving|travel)|cost*|not-after(who is it) price*)";

/** The patterns that raise each topic. The first that fits wins, so the particular come before the general. */
export const TOPIC_WORDS: [Topic["about"], string][] = [
  [
    "help",
    "what (else)? (can|do) you do|how (does|do) (this|it|you) work|who (are|made|built) you|what are you $|^ help me? please? $|what can i (ask|say|change)|are you (a|an) (bot|ai|human|robot|real person)",
  ],
  [
    "sources",
    anyOf(
      "(is|are) (this|these|that|those|the) _{0,2} (real|accurate|live|reliable|exact|up to date|made up|guaranteed)",
      "how (accurate|reliable)|are you sure|where _{0,5} (come from|(data|info|information|prices) from)",
    ),
  ],
  [
    "entry-rules",
    "visa*|passport*|need (an)? id|esta|etias|entry (rule*|requirement*)|vaccin*|vaccination*|jabs",
  ],
  [
    "what-if",
    `(${PRICE}|cheaper|save|more expensive) ${GAP} (if|<cabin>|<shift>|by (skip*|drop*|stay*|go*))|what if not-before(it (rains|snows|pours)|its|the weather)|(would|is) (it|that|this) be? any? (cheaper|more expensive|cost (less|more))|(how much|what) would it (cost|be) (with|for|in|to|without) not-before(total|all)`,
  ],
  ["assumptions", "assume*|assumption*|guess*"],
  [
    "changes",
    "(what|whats) (has|have|did)? (you|just){0,2} change*|whats different|(what|why) did you just? do",
  ],
  [
    "time-difference",
    "time (difference|zone*)|timezone*|jet lag|hours (ahead|behind)|what time is it (there|in)",
  ],
  ["daylight", "daylight|sunrise|(get*|is it) dark|(when|whens|time) (is|does|will)? the? (sunset|sun)"],
  [
    "packing",
    "not-after((cash|money|euros) _{0,1}) (to|i|we|they|he|she|kids) (pack|wear|bring)|packing|clothes|need (a|an)? (coat*|jacket*|umbrella|jumper*|sweater*|sunscreen)",
  ],
  ["rain", "if (it (rains|snows|pours)|its (raining|wet)|the weather)|(rainy|wet) day*|indoor*|plan b"],
  ["season", "(good|best|bad|right|better) (time|month|season) (of year|to (go|visit|travel)|for|$)"],
  [
    "weather",
    anyOf(
      "weather|forecast|temperature*|rain*|rainy|snow*|umbrella|climate|humid|degrees|fog|foggy|windy",
      "(how|it|be|is <place>) (too|very)? (hot|cold|warm|sunny|chilly)",
    ),
  ],
  ["currency", "currency|exchange rate*|(what|which) money|cash|(use|take|accept) (euro*|dollar*)"],
  ["language", "language*|speak*|spoken|emergency"],
  ["holidays", "(public|bank|national|any) holiday*"],
  [
    "budget",
    "(within|over|under|in|on|fit*|of) (my|our|the)? budget|(whats|what (is|was)) (the|my|our) budget|afford|(we|it|i|that) still? (under|over|within|below) <used>|<used> be? enough|budget (be)? (enough|ok|realistic|left)",
  ],
  [
    "cost",
    `${PRICE}|not-after(in) total|estimate|breakdown|expensive|damage|(it|that|this) come to|set (us|me) back|spending money|_ budget (per|a|<length>)|<sight> free|(i|we) (spend|budget) (on|for)`,
  ],
  [
    "free-sights",
    "(anything|things|stuff|whats|what is|sights|something) (to do)? (thats|for)? free|free (things|stuff|sights|activities|museums)",
  ],
  [
    "tickets",
    "(left|still|need) to book|(book*|reserve*|buy) _{0,3} (ahead|advance|beforehand)|need (to (book|reserve)|tickets|a (ticket|reservation)|reservations)|prebook*|pre book*",
  ],
  [
    "access",
    "wheelchair*|accessible|step free|stairs|steep|uphill|strenuous|lift|elevator|walking (frame|stick)|stroller*|pushchair*|pram|buggy",
  ],
  [
    "children",
    `(good|ok|suitable|fun|fine|right|alright|work|much|anything|there|do|things) (for|with) (a|the|my|our)? (young|small)? (${KIDS}|<age>)|(${KIDS}|he|she) (friendly|manage|cope|like|enjoy|be bored|get bored)`,
  ],
  ["hours", "open not-before(to|jaw)|opens|opening|close $|closes|closed|closing|shut|close on"],
  [
    "walking",
    "how much walking|(lot of|lots of|much) walking|how far (do|will|would) (we|i) (have to)? walk",
  ],
  [
    "getting-around",
    "(need|rent*|hire*) a? (rental|hire)? car|get* (around|about) not-before(to)|public (transport|transit)|walkable|subway|metro|uber|driver",
  ],
  [
    "transfer",
    "(from|to|is|for|at) the (airport|station)|airport (transfer|to)|(leave|set off) for (my|our|the) flight|transfer*",
  ],
  [
    "nearby",
    "(what|whats|anything|things|is there|are there) _{0,4} (near|nearby|close to|next to|around the)",
  ],
  ["day-trips", "day trip*|daytrip*|excursion*"],
  [
    "distance",
    `how (far|close)|distance|(far|near|close|walking distance) (to|from)|<sight> (far|near|close)|near the? <sight>|walk (to|there|from)|get* (to|from)? the? <sight>|where is the? <sight>|wheres the? <sight>`,
  ],
  [
    "eating",
    "(where|what|somewhere|anywhere|place*) _{0,4} (eat|dinner|lunch)|restaurant*|food (like|recommendation*)",
  ],
  [
    "stay",
    `(where|wheres) _{0,4} (stay*|sleep*|${LODGING})|(which|what|best) (hotel*|area*|neighbourhood*|neighborhood|part of town)|how many (rooms|beds)|check (in|out)|(the|our|my|a|any|good) ${LODGING}|why _{0,3} stay*`,
  ],
  [
    "order",
    `(better|quicker|faster|easier) (to|by)|^ why not? $|the difference $|why not-before(is|isnt|no|not|didnt) ${GAP} (order|route|way|first|1th|last|before|after|start*|end*|train|fly*|drive*|night*|finish*|begin*)|(what|which) (order|route)|whats the (order|route)|(this|that|the|best|right) (order|route) not-before(of)|why is <place>`,
  ],
  ["problems", "problem*|issue*|wrong|conflict*|warning*|clash*|feasible|realistic|doable"],
  [
    "party",
    "(who|whos) _{0,3} (going|coming|travelling|for $)|how old|how many (people|of us|adults|kids|travellers)|(count*|got|have|including|include|know about|remember) the (kids|baby)",
  ],
  [
    "free-time",
    "(<length>|<used>) with nothing|(free|spare|down) time|downtime|(free|rest) (day*|afternoon*|evening*|morning*)|(are we|am i|days are|day is) free|time to (relax|rest|ourselves)",
  ],
  [
    "load",
    "busiest|day has the (least|most)|quietest|lightest|fullest|longest day|how (busy|full|packed)|too (busy|much|packed|rushed|full|ambitious)",
  ],
  [
    "pace",
    "pace|(days|we|mornings) <used> $|how many (stops|sights|things) (a|per|each) day|(when|what time|why)? do (the|our)? (days|mornings|we) (start|begin|end|finish) (each|every|in the|at|so|<used>|$)",
  ],
  [
    "return",
    `(when|whens|time|how long) ${GAP} (home|back|return*)|(return|last) (flight|train)|(flight|train) (home|back)|(when|time) do (we|i) leave <place>`,
  ],
  [
    "arrival",
    `(when|time) ${GAP} (land*|arrive*|get (in|there|to)|set off|take off|leave $|fly out)|outbound|flight (out|there)`,
  ],
  [
    "dates",
    "how many (nights|days)|<length> (enough|too (long|short|much))|(what|which) (are the|are our|are my)? dates|how long* (is? (the|our|my|this) (trip|stay|holiday)|(are we|am i|do we (have|stay|spend)))|when (are we|am i|do we|do i) (going|go|in|there) not-before(to the? <sight>)|when is (the|our|my) trip",
  ],
  [
    "travel",
    "airline*|carrier|how long|how _{0,3} get*|flight*|train*|fly*|ferry|(which|what) airport|direct|nonstop|layover*|(when|time) _{0,5} (leave*|depart*)",
  ],
  [
    "unplanned",
    "(leave|left|miss*) out|(are we|am i|did (we|i|you)) (miss*|skip*)|(what|anything) else|(other|more) (sights|things|ideas|options|suggestions)|alternative*|didnt (fit|make)",
  ],
  [
    "brief",
    "(my|our) (interests|preferences|must sees|details|requirements)|what (did|have) i (tell|told|say|said|ask*)|what do you (know|have) (about (me|us)|so far)",
  ],
  ["day", "<date>|(after|before) the? <sight>"],
  [
    "overview",
    "itinerary|summary|summarise|summarize|recap|overview|(the|whole|full|our|my) (plan|schedule|trip)|day by day|each day|what (are we|am i) (doing|seeing) (in <place>|$)",
  ],
  [
    "sights",
    "(what|whats) _{0,5} (see|do|visit) (in <place>|there|$)|sights|attractions|highlights|must see*|things to (do|see)|worth (seeing|visiting)|(me|more) about (<place>|the #th)|<place> like|<sight>",
  ],
];

/** The budget's categories, by what a traveller calls them. */
export const COST_WORDS: [category: string, pattern: string][] = [
  ["Flights", "flight*|fare*|airfare|fly*|plane"],
  ["Stays", `${LODGING} not-before(cost* in)|lodging`],
  ["Food", "food|meal*|eat*|dinner*|lunch|restaurant*"],
  ["Trains and transfers", "train*|transfer*|taxi*|ferry"],
  ["Getting around", "getting around|transport|metro"],
  ["Sights and activities", "sights|activities|attractions|entry|entrance|sightseeing"],
];
