import { Plane, Sun } from "lucide-react";
import { countryName } from "@/components/trip/parts/place-words";
import { Button } from "@/components/ui/button";
import { useLocale } from "@/components/ui/use-locale";
import { formatTemperature } from "@/lib/trip/wording/format";
import { leadOf } from "@/lib/trip/group/votes";
import { suggestionLabel } from "@/lib/trip/dialogue/standing-choices";
import { formatDuration } from "@/lib/trip/basics/time";
import { asList, asNumber, asText, asTexts, at } from "../json";
import { ProposalVote, proposalVotesIn } from "./proposal-vote";
import { useThread, useView } from "../store/use-thread";

function Suggestion({ suggestion, reply }: { suggestion: unknown; reply: string }) {
  const thread = useThread();
  const locale = useLocale();
  const name = asText(at(suggestion, "place", "name"));
  const code = asText(at(suggestion, "place", "country"));
  const country = code && /^[A-Z]{2}$/.test(code) ? countryName(code) : undefined;
  const why = asText(at(suggestion, "why"));
  const highC = asNumber(at(suggestion, "highC"));
  const minutes = asNumber(at(suggestion, "flightMinutes"));
  if (!name) return null;

  return (
    <button
      type="button"
      onClick={() =>
        void thread.run({ text: code && country ? suggestionLabel({ name, country: code }) : name })
      }
      className="bg-surface text-muted shadow-card hover:border-accent flex flex-col gap-1 rounded-xl border px-3.5 py-2.5 text-start text-[0.8125rem] leading-snug wrap-anywhere transition-colors"
    >
      <span>
        <span className="font-display text-ink me-1 text-base font-semibold">{name}</span>{" "}
        {country !== name && country}
      </span>
      {why && !reply.includes(why) && <span>{why}</span>}
      <span className="text-ink mt-auto flex gap-3 font-medium *:flex *:items-center *:gap-1">
        {highC !== undefined && (
          <span>
            <Sun aria-hidden className="text-clay size-3.5" /> {formatTemperature(highC, locale)}
          </span>
        )}
        {minutes !== undefined && (
          <span>
            <Plane aria-hidden className="text-sky size-3.5" /> about {formatDuration(minutes)}
          </span>
        )}
      </span>
    </button>
  );
}

/** Ready answers to what the coordinator last asked or offered. */
export function Choices({ reply }: { reply: string }) {
  const thread = useThread();
  const state = useView((view) => view.transcript.state);
  const suggestions = asList(at(state, "suggestions"));
  const names = suggestions.flatMap((suggestion) => asText(at(suggestion, "place", "name")) ?? []);
  const choices = asTexts(at(state, "question", "choices")).filter(
    (choice) => !names.some((name) => choice.startsWith(name)),
  );
  const phrases = new Map(
    asList(at(state, "brief", "advice", "phrases"))
      .map(asTexts)
      .map(([from, to]) => [from, to]),
  );
  // The primary button is the side that leads the members' vote or, with no lead, the first option if it is a change.
  const options = at(state, "question", "differences") ? asList(at(state, "question", "options")) : [];
  const isChange = (option: unknown) => asList(at(option, "operations")).length > 0;
  const lead = leadOf(proposalVotesIn(state));
  const favoured =
    lead === 0 ? options.slice(0, 1).find(isChange) : options.find((each) => isChange(each) === lead > 0);
  const offered = asText(at(favoured, "label"));
  // The reply lists its choices for clients that have no buttons. Here the buttons take the list's place.
  const repeatsList = reply
    .replaceAll("\\", "")
    .endsWith(`\n\n${choices.map((text) => `- ${text}`).join("\n")}`);

  return (
    <>
      <div className="grid gap-2 empty:hidden @md:grid-cols-2">
        {suggestions.map((suggestion, index) => (
          <Suggestion key={index} suggestion={suggestion} reply={reply} />
        ))}
      </div>
      <div data-repeats-list={repeatsList || undefined} className="flex flex-wrap gap-2 empty:hidden">
        {choices.map((text) => (
          <Button
            key={text}
            variant={text === offered ? "primary" : undefined}
            className="text-start wrap-anywhere"
            onClick={() => void thread.run({ text })}
          >
            {phrases.get(text) ?? text}
          </Button>
        ))}
      </div>
      <ProposalVote />
    </>
  );
}
