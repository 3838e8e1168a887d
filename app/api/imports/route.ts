import { ownerRoute } from "@/lib/auth/owner-route";
import { limitRate } from "@/lib/auth/rate-limit";
import { contextOf, readBookings } from "@/lib/formats/import/read-file";
import { UnreadableFile } from "@/lib/formats/import/reservation";
import { oneLine } from "@/lib/formats/one-line";
import { readBytes } from "@/lib/http/body";
import { Refusal } from "@/lib/http/refusal";
import { readThreadState } from "@/lib/threads/state";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  /** Stores nothing: the bookings join a trip only as `book` operations, once the traveller approves them. */
  async POST(request, { ownerId }) {
    await limitRate("imports", ownerId);
    const query = new URL(request.url).searchParams;
    const id = query.get("thread");
    const thread = id ? await readThreadState({ ownerId, id }) : undefined;
    try {
      return Response.json(await readBookings(await readBytes(request), contextOf(thread?.state)));
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      const name = oneLine(query.get("name")?.slice(0, 200) ?? "") || "the file";
      throw new Refusal("unreadable_file", `Could not read ${name}. ${error.message}`);
    }
  },
});
