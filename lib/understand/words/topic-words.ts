import { anyOf } from "../grammar/pattern";
import type { Topic } from "../understanding";

export const TOPIC_WORDS: [Topic["about"], string][] = [
  [
    "help",
    "what (can|do) you do|how (does|do) (this|it|you) work|who are you|what are you|^ help me? $|what can i (ask|say)",
  ],
  ["entry-rules", "visa*|passport*|esta|etias|entry (rule*|requirement*)|vaccin*|vaccination*"],
  ["time-difference", "time (difference|zone*)|timezone*|jet lag|hours (ahead|behind)|what time is it"],
  ["daylight", "daylight|sunrise|(get*|is it) dark|(when|time) (is|does|will) the? (sunset|sun)"],
  [
    "weather",
    anyOf(
      "weather|forecast|temperature*|rain*|rainy|snow*|umbrella|climate|humid",
      "(how|it|be|is <place>) too? (hot|cold|warm|sunny)",
      "(to|i|we) (pack|wear)",
    ),
  ],
  ["currency", "currency|exchange rate*|(what|which) money|cash|(use|take|accept) (euro*|dollar*)"],
  ["language", "language*|speak*|spoken"],
  ["holidays", "(public|bank|national|any) holiday*"],
  [
    "order",
    anyOf(
      "why (this|that|the|in this|in that) (order|route|way)",
      "why _{0,4} <place> (first|last|before|after)",
      "why _{0,4} (start*|end*) (in|with)",
    ),
  ],
  [
    "cost",
    anyOf(
      "how (much|expensive) not-before(time|walking)|cost*",
      "price*|total|afford",
      "(within|over|under|in) (my|our|the)? budget|whats (the|my|our) budget",
      "breakdown",
    ),
  ],
  ["problems", "problem*|issue*|wrong|conflict*|warning*|clash*|feasible|realistic|doable"],
  ["stay", "where _{0,4} (stay*|sleep*)|(which|what) (hotel|area|neighbourhood)|how many nights"],
  [
    "travel",
    anyOf(
      "how (long|far)|how _{0,3} get*",
      "(when|what time) _{0,5} (land*|arrive*|leave*|depart*|flight*|train|fly|back|home)",
      "(which|what) airport|need a car",
      "(is|are) (it|the flight*) (direct|nonstop)",
    ),
  ],
  ["day", "(what|whats|show) _{0,5} <date>|when _{0,5} <sight>"],
  [
    "sights",
    "what _{0,5} (see|do|visit)|(sights|attractions|highlights)|worth (seeing|visiting)|tell me about|<sight>",
  ],
];
