import { Eye, EyeOff, Link2, Link2Off } from "lucide-react";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { Dialog } from "@/components/ui/dialog";
import { ExternalLink } from "@/components/ui/external-link";
import { useLocale } from "@/components/ui/use-locale";
import { formatDay } from "@/lib/trip/wording/format";
import { count } from "@/lib/trip/wording/words";
import { Failure } from "../parts/failure";
import { ChoiceField } from "../fields/controls";
import { OwnWordsChoice } from "./own-words";
import { useShare } from "./use-share";

/** This must stay true to `lib/share`. */
const DISCLOSURE = [
  {
    icon: Eye,
    term: "They see",
    what: "Your dates, pace and party, with children’s ages. Each day’s times, known sights, cities and airports. Estimated costs.",
  },
  {
    icon: EyeOff,
    term: "They never see",
    what: "The conversation, wishes and notes that you typed, health or mobility needs, your budget, what you paid, or booking references.",
  },
];

const NEVER = "never";
const DAYS_AFTER = [1, 7, 30, 365];

type Props = { threadId: string; onInvite: () => void; onClose: () => void };

export function ShareDialog({ threadId, onInvite, onClose }: Props) {
  const locale = useLocale();
  const { share, error, choose, create, revoke } = useShare(threadId);

  return (
    <Dialog title="Share this trip" onClose={onClose}>
      <div className="grid gap-3 text-sm">
        <p>
          Anyone with the link can read the trip as it changes, and make their own copy. To let others talk
          and edit too,{" "}
          <button type="button" className="link" onClick={onInvite}>
            invite them
          </button>
          .
        </p>
        <dl className="bg-paper grid gap-2.5 rounded-xl p-3 text-[0.8125rem]">
          {DISCLOSURE.map(({ icon: Icon, term, what }) => (
            <div key={term}>
              <dt className="flex items-center gap-2 font-medium">
                <Icon aria-hidden className="text-muted size-4" />
                {term}
              </dt>
              <dd className="text-muted ps-6">{what}</dd>
            </div>
          ))}
        </dl>
        {!share && !error && <p className="text-muted">Checking whether this trip is shared…</p>}
        {share && share.ownWords.length > 0 && (
          <OwnWordsChoice ownWords={share.ownWords} show={share.show} onChange={(show) => choose({ show })} />
        )}
        {share && (
          <ChoiceField<number | typeof NEVER>
            label="The link ends"
            hint={
              share.endsOn &&
              `It works through ${formatDay(share.endsOn, locale, { dateStyle: "long" })}, or longer if the trip moves later.`
            }
            options={[...new Set([...DAYS_AFTER, share.daysAfter ?? NEVER, NEVER] as const)]}
            wordsFor={(days) =>
              days === NEVER ? "Only when I end it" : `${count(days, "day")} after the trip`
            }
            value={share.daysAfter ?? NEVER}
            onChange={(days) => choose({ daysAfter: typeof days === "number" ? days : null })}
          />
        )}
        <div className="bg-surface sticky -bottom-5 -mb-5 grid gap-3 border-t pt-3 pb-5">
          {share?.url && (
            <div className="flex items-center gap-1">
              <input
                readOnly
                aria-label="Share link"
                className="input"
                value={share.url}
                onFocus={({ target }) => target.select()}
              />
              <CopyButton text={share.url} label="Copy link" />
            </div>
          )}
          <Failure message={error} />
          {share && (
            <div className="flex items-center gap-3">
              {share.url && <ExternalLink href={share.url}>See what they see</ExternalLink>}
              <Button
                variant={share.url ? "secondary" : "primary"}
                icon={share.url ? Link2Off : Link2}
                className="ms-auto"
                // The second click of a double click would revoke what the first has made.
                onClick={({ detail }) => detail < 2 && (share.url ? revoke() : create())}
              >
                {share.url ? "Revoke link" : "Create link"}
              </Button>
            </div>
          )}
        </div>
      </div>
    </Dialog>
  );
}
