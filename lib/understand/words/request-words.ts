import { anyOf } from "../grammar/pattern";
import type { Topic } from "@/lib/trip/topic";

export const KIDS =
  "(kid*|toddler*|baby|babies|teen*|teenager*|family|families|little ones|son|daughter|year old*)";

/** These are questions however they are put: "book it", "can I have it as a PDF". */
export const REQUEST_TOPICS: [Topic["about"], string][] = [
  [
    "export",
    anyOf(
      "pdf|ics|ical|print*|printable|export*|download*|write (it|this) (up|out|down)|as (a list|text)|(my|our|google|apple|a) calendar|outlook",
      "(share|send|email|save) (it|this|that|me|the (trip|plan|itinerary|link)|my (trip|plan|itinerary)) not-before(some|money|a|#|<money>)",
    ),
  ],
  [
    "booking",
    anyOf(
      "(^|you|please|lets|ok|and|now) (book|reserve|buy) (it|this|that|them|everything|after(you book) (flights|hotels)|the (hotel*|flight*|trip|tickets)) (all|now|please|for (me|us)){0,2} $",
      "(how|where) (do|can|should) (i|we) (book|pay|buy)",
      "(is|are|has|have) (it|this|anything|everything|they|the _) (already|actually|been|all){0,2} (booked|reserved|confirmed)|^ (did|have) you book*",
    ),
  ],
  [
    "dislike",
    anyOf(
      "^ (i|we)? (dont (really)? (like|love)|hate) (it|this|that|the (plan|trip|itinerary)) (plan|trip|itinerary|at all|much)? $",
      "^ ugh? (this|that|it|thats|its) (is|looks)? (all|just|so)? (wrong|terrible|awful|rubbish|boring|useless|bad|no good|not (right|good|what i (asked for|wanted|meant))) $",
      "(another|different|other) (version|plan|itinerary) $|not what i (asked for|wanted|meant) $",
      "^ (try again|meh|not (great|good|quite)) $",
    ),
  ],
  [
    "redo",
    "^ redo (that|it)? $|back to the (original|1th) (plan|version|1|trip)?|(undo|put) (everything|it all) back|undo (everything|all)",
  ],
  [
    "rain",
    "its (raining|pouring)|indoor (things|stuff|options|activities|ideas)|rainy day (plan*|options|ideas)",
  ],
  ["weather", "(worried|concerned|afraid) _{0,6} (hot|cold|heat|rain*|weather)"],
  ["children", `more (things|stuff|activities)? (to do)? for the? ${KIDS}`],
  [
    "savings",
    anyOf(
      "(what|where|how|anything|way*|tips) _{0,6} (save|(cut|reduce|lower|trim) (back|down|the? (cost*|price|total))|cheaper) not-before(money? (if|by))",
      "what (would|will|does|could) (fit|work) (in|within)? (the|our|my)? budget? $|what (can|could) (we|i) (afford|get for)",
      "(what|anything) (can|could|should|to)? (i|we)? (can|could)? cut|(bring|get) the (cost|price|total) down",
    ),
  ],
];
