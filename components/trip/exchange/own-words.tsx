import { Button } from "@/components/ui/button";
import type { OwnWords } from "@/lib/trip/share";

const OUTCOMES = {
  title: { shown: "Shown as you wrote it", hidden: "Left out" },
  place: { shown: "Shown, with its spot on the map", hidden: "The place is left out, and is not on the map" },
  "flight number": { shown: "Shown as the flight number", hidden: "The flight number is left out" },
  break: { shown: "Shown as a daily break", hidden: "The daily break is left out" },
};

type Props = { ownWords: OwnWords[]; show: string[]; onChange: (show: string[]) => void };

/** What the traveller typed, each with what the shared page makes of it. */
export function OwnWordsChoice({ ownWords, show, onChange }: Props) {
  const texts = ownWords.map(({ text }) => text);
  const shown = texts.filter((text) => show.includes(text));
  const showsAll = shown.length === texts.length;
  return (
    <fieldset aria-label="Your own words" className="min-w-0">
      <div className="flex items-center justify-between gap-2">
        <p>
          <span className="font-medium">Your own words</span>{" "}
          <span className="text-muted">stay private unless you tick them.</span>
        </p>
        {texts.length > 1 && (
          <Button
            size="small"
            variant="quiet"
            className="shrink-0"
            onClick={() => onChange(showsAll ? [] : texts)}
          >
            {showsAll ? "Hide all" : "Show all"}
          </Button>
        )}
      </div>
      <ul className="mt-1.5 max-h-56 divide-y overflow-y-auto rounded-xl border">
        {ownWords.map(({ text, kind, instead }) => {
          const isShown = shown.includes(text);
          return (
            <li key={text}>
              <label className="grid grid-cols-[auto_1fr] gap-x-2.5 px-3 py-2 wrap-anywhere">
                <input
                  type="checkbox"
                  className="accent-accent row-span-2 mt-0.5 size-4"
                  checked={isShown}
                  onChange={() =>
                    onChange(isShown ? shown.filter((other) => other !== text) : [...shown, text])
                  }
                />
                <bdi className="justify-self-start">{text}</bdi>
                <span className="text-muted text-xs">
                  {isShown ? OUTCOMES[kind].shown : instead ? `They see “${instead}”` : OUTCOMES[kind].hidden}
                </span>
              </label>
            </li>
          );
        })}
      </ul>
    </fieldset>
  );
}
