import { ownerRoute } from "@/lib/auth/owner-route";
import type { TitledTrip } from "@/lib/formats/export/outline";
import { limitReads } from "@/lib/http/rate";
import { Refusal } from "@/lib/http/refusal";
import { readThreadState } from "@/lib/threads/state";
import { fold } from "@/lib/trip/basics/fold";

const DEFAULT_LOCALE = "en-GB";

type Thread = Awaited<ReturnType<typeof readThreadState>> & TitledTrip;
type Format = { extension: string; type: string; write: (thread: Thread, request: Request) => string };

export function localeOf(request: Request): string {
  const wanted = new URL(request.url).searchParams.get("locale") || DEFAULT_LOCALE;
  try {
    const [locale] = Intl.DateTimeFormat.supportedLocalesOf(wanted);
    if (locale) return locale;
  } catch {
    // A malformed tag gets the same answer as an unknown one.
  }
  throw new Refusal("invalid_request", "locale: Expected a known language tag, such as en-US or de.");
}

/** Only ASCII letters, digits and hyphens, which are safe in a header and on any file system. */
const fileNameOf = (title: string) =>
  ["trip", ...(fold(title).match(/[a-z\d]+/g) ?? [])].join("-").slice(0, 60);

/** A route that answers with the thread's trip as a file. */
export const exportRoute = ({ extension, type, write }: Format) =>
  ownerRoute<{ id: string }>({
    async GET(request, name) {
      limitReads("files", name.ownerId);
      const thread = await readThreadState(name);
      const { brief, trip } = thread.state;
      if (!trip) throw new Refusal("not_found", "This thread has no trip yet. Plan one first.");
      return new Response(write({ ...thread, brief, trip }, request), {
        headers: {
          "Content-Type": `${type}; charset=utf-8`,
          "Content-Disposition": `attachment; filename="${fileNameOf(thread.title)}.${extension}"`,
        },
      });
    },
  });
