import { writeCalendar } from "@/lib/formats/export/calendar";
import { clientAddress } from "@/lib/http/client-address";
import { limitReads } from "@/lib/http/rate";
import { Refusal } from "@/lib/http/refusal";
import { publicRoute } from "@/lib/http/route";
import { threadOfFeed } from "@/lib/threads/calendar-feed";
import { readThreadState } from "@/lib/threads/state";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = publicRoute<{ file: string }>({
  async GET(request, { file }) {
    limitReads("threads", clientAddress(request.headers));
    const name = await threadOfFeed(file.replace(/\.ics$/, ""));
    if (!name) throw new Refusal("not_found", "This calendar address does not exist, or has been revoked.");
    limitReads("files", name.ownerId);
    const thread = await readThreadState(name);
    // Calendar apps keep their old events after an error, so a thread with no trip gets an empty calendar.
    const { brief, trip = { items: [], problems: [] } } = thread.state;
    return new Response(writeCalendar({ ...thread, brief, trip }, { isFeed: true }), {
      headers: { "Content-Type": "text/calendar; charset=utf-8", "X-Robots-Tag": "noindex" },
    });
  },
});
