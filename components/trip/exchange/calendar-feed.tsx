import { useEffect, useState } from "react";
import { api, apiJson, messageOf, threadPath } from "@/components/ui/api";
import { Button, buttonClass } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { useAction } from "@/components/ui/use-action";
import { Failure } from "../parts/failure";

type Feed = { url?: string };

/** The traveller's own address of the trip, to which a calendar subscribes. */
export function CalendarFeed({ threadId }: { threadId: string }) {
  const path = threadPath(threadId, "/calendar");
  const [feed, setFeed] = useState<Feed & { unread?: string }>();
  const { perform, pending, error } = useAction();
  useEffect(
    () => void apiJson<Feed>(path).then(setFeed, (cause: unknown) => setFeed({ unread: messageOf(cause) })),
    [path],
  );

  const url = feed?.url;
  async function toggle() {
    if (url) await api(path, { method: "DELETE" });
    setFeed(url ? {} : await apiJson<Feed>(path, { json: {} }));
  }

  return (
    <div className="grid gap-2 pb-2 text-[0.8125rem]">
      <p className="text-muted">
        Anyone with the address can read the whole trip, with your notes and references. A calendar can take
        up to a day to show a change.
      </p>
      {url && (
        <div className="flex items-center gap-1">
          <input
            readOnly
            aria-label="Calendar address"
            className="input"
            value={url}
            onFocus={({ target }) => target.select()}
          />
          <CopyButton text={url} label="Copy address" />
        </div>
      )}
      {url && <p className="text-muted">In Google Calendar, paste it under “Other calendars”, “From URL”.</p>}
      <Failure message={error ?? feed?.unread} />
      <div className="flex flex-wrap gap-2">
        {url && (
          <a
            href={url.replace(/^https?/, "webcal")}
            className={buttonClass({ variant: "primary", size: "small" })}
          >
            Open in my calendar
          </a>
        )}
        <Button
          size="small"
          variant={url ? "secondary" : "primary"}
          disabled={!feed}
          // The second click of a double click would revoke what the first has made.
          onClick={({ detail }) => detail < 2 && !pending && perform(toggle)}
        >
          {url ? "Revoke address" : "Create address"}
        </Button>
      </div>
    </div>
  );
}
