import { describePlace } from "@/lib/atlas/resolve-place";
import { ask, type Choice } from "@/lib/trip/dialogue/question";
import { cue, phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { having, type Mention, saysOr } from "./mentions";
import { isSamePlace } from "./settle-place";

/** A second origin that is as sure as this is asked about. */
const SURE_ORIGIN = 0.9;

const isBegunIn = cue("after((start*|begin*|commence*) ((my|our|the) _)? in)");
/** "I'm stuck in Leeds" is where to start from, unless the message wants plans there. */
const plansThere = phrase(
  "already|here|landed|arrived|until|<date>|<range>|<sight>|<interest>|what (to|can|should)|things to do|plan*|itinerary|for <length>|staycation|staying",
);
const fliesHomeFrom = phrase("into|home|back|return*|then|end*|finish*");
const isResidence = cue(
  "after((live|living|based|located|study*|work*) (in|near|at)|home is)|<place> is home",
);
const isLeftFrom = cue("after((fly*|flight*|leave*|depart*|start*) out? (from|of))");
const isWhereFrom = cue("after((im|am|are|were) originally? from) not-before(<place> to)");

const shareOf = ({ token }: Mention) => token.roles?.get("from") ?? 0;

/** Where the trip starts. Any other place that is left from is a stop, or only where the traveller lives. */
export function chooseOrigin(reading: Reading, mentions: Mention[]): Mention | undefined {
  const { before } = reading;
  const goesElsewhere = (mention: Mention) =>
    having(mentions, "to").some(({ place }) => !isSamePlace(place, mention.place)) ||
    reading.means("somewhere");
  if (having(mentions, "from").length === 0 && !before.origin) {
    const start =
      having(mentions, "here").find((mention) => goesElsewhere(mention) || !plansThere(reading)) ??
      having(mentions, "exit").find(() => !fliesHomeFrom(reading)) ??
      having(mentions, "to").find(
        (mention) =>
          before.stops.length === 0 &&
          mentions.length === 2 &&
          isBegunIn(reading, mention.index) &&
          goesElsewhere(mention),
      ) ??
      having(mentions, "home")[0];
    const twin = mentions.find(({ place }) => isSamePlace(place, start?.place));
    if (start) (twin ?? start).role = "from";
  }

  const all = having(mentions, "from");
  const isVisited = (mention: Mention) =>
    having(mentions, "to").some(
      ({ place, index }) => index < mention.index && isSamePlace(place, mention.place),
    );
  // A town says it better than a country, and "flying from" better than "living in".
  const rank = (mention: Mention) =>
    shareOf(mention) -
    Number(isVisited(mention)) * 4 -
    Number(mention.token.symbol === "<area>") * 3 -
    Number(isWhereFrom(reading, mention.index)) * 0.5 -
    Number(isResidence(reading, mention.index)) * 0.1 -
    (1 - (mention.token.sentence?.belief("plan") ?? 1)) * 0.8 +
    Number(isLeftFrom(reading, mention.index)) * 0.6;
  const [origin] = all.toSorted((a, b) => rank(b) - rank(a));
  const rival = all.find(
    (other) =>
      other !== origin &&
      Math.min(rank(other), shareOf(other)) > SURE_ORIGIN &&
      !isWhereFrom(reading, other.index) &&
      other.place &&
      !isSamePlace(other.place, origin?.place),
  );
  if (
    origin?.place &&
    rival?.place &&
    rival.token.sentence !== origin.token.sentence &&
    [origin, rival].every(({ index }) => reading.symbolAt(index - 1) === "from")
  ) {
    const places = [origin, rival].sort((a, b) => a.index - b.index).flatMap(({ place }) => place ?? []);
    const options = places.map((place): Choice => ({
      label: `From ${describePlace(place)}`,
      operations: [{ op: "update_brief", changes: { origin: place } }],
    }));
    reading.doubt(
      ask("origin", `Do you set out from ${places.map(({ name }) => name).join(" or from ")}?`, options),
    );
    origin.place = undefined;
  }
  for (const other of all.filter((mention) => mention !== origin)) {
    // Whoever flies from one place and starts in another has that as their first stop.
    const isFirstStop = before.stops.length === 0 && isBegunIn(reading, other.index);
    const isChoice = saysOr(reading, Math.max(other.index, origin?.index ?? 0));
    other.role = isChoice ? "from" : isFirstStop ? "to" : "aside";
  }
  return origin;
}
