import {
  CalendarPlus,
  CalendarSync,
  ClipboardCopy,
  type LucideIcon,
  MapPinned,
  Printer,
  Route,
  Smartphone,
} from "lucide-react";
import { useState } from "react";
import { OfflineStatus } from "@/components/device/offline-status";
import { api, threadPath } from "@/components/ui/api";
import { Dialog } from "@/components/ui/dialog";
import { useAction } from "@/components/ui/use-action";
import { useLocale } from "@/components/ui/use-locale";
import { Failure } from "../parts/failure";
import { CalendarFeed } from "./calendar-feed";

const OPTION = "hover:bg-ink/6 -mx-2 flex items-center gap-3 rounded-xl p-2 text-start";

function Option({ icon: Icon, name, about }: { icon: LucideIcon; name: string; about: string }) {
  return (
    <>
      <Icon aria-hidden className="bg-accent-soft text-accent size-9 shrink-0 rounded-lg p-2" />
      <span className="grid">
        <span className="text-sm font-medium">{name}</span>
        <span className="text-muted text-[0.8125rem]">{about}</span>
      </span>
    </>
  );
}

export function ExportDialog({ threadId, onClose }: { threadId: string; onClose: () => void }) {
  const query = new URLSearchParams({ locale: useLocale() });
  const { perform, error } = useAction();
  const [subscribing, setSubscribing] = useState(false);
  const [copied, setCopied] = useState(false);
  const [uncopied, setUncopied] = useState<string>();

  async function copy() {
    const text = await (await api(threadPath(threadId, `/trip.txt?${query}`))).text();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // Safari refuses the clipboard after a wait, and every browser does over plain HTTP.
      setUncopied(text);
    }
  }

  return (
    <Dialog title="Take the trip with you" onClose={onClose}>
      <div className="grid gap-1">
        <OfflineStatus threadId={threadId} />
        <button
          type="button"
          aria-expanded={subscribing}
          className={OPTION}
          onClick={() => setSubscribing(!subscribing)}
        >
          <Option
            icon={CalendarSync}
            name="Subscribe in a calendar"
            about="It follows the trip as that changes"
          />
        </button>
        {subscribing && <CalendarFeed threadId={threadId} />}
        <a download href={threadPath(threadId, "/trip.ics")} className={OPTION}>
          <Option
            icon={CalendarPlus}
            name="Calendar file"
            about="Import it again later to update the events"
          />
        </a>
        <a download href={threadPath(threadId, `/trip.html?${query}`)} className={OPTION}>
          <Option icon={Smartphone} name="Offline page" about="One file that opens with no network" />
        </a>
        <a download href={threadPath(threadId, "/trip.kml")} className={OPTION}>
          <Option icon={MapPinned} name="Places as KML" about="For Google My Maps or Organic Maps" />
        </a>
        <a download href={threadPath(threadId, "/trip.gpx")} className={OPTION}>
          <Option icon={Route} name="Places as GPX" about="For OsmAnd or a GPS device" />
        </a>
        <button type="button" className={OPTION} onClick={() => print()}>
          <Option icon={Printer} name="Print" about="On paper, or saved as a PDF" />
        </button>
        <button type="button" aria-live="polite" className={OPTION} onClick={() => perform(copy)}>
          <Option
            icon={ClipboardCopy}
            name="Copy as text"
            about={copied ? "Copied" : "For a message or your notes"}
          />
        </button>
        {uncopied && (
          <textarea
            readOnly
            ref={(area) => area?.select()}
            aria-label="The trip as text"
            rows={6}
            className="input"
            value={uncopied}
          />
        )}
        <Failure message={error} />
      </div>
    </Dialog>
  );
}
