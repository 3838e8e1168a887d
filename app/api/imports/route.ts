import { ownerRoute } from "@/lib/auth/owner-route";
import { limitRate } from "@/lib/auth/rate-limit";
import { readBookings } from "@/lib/formats/import/read-file";
import { contextOf, UnreadableFile } from "@/lib/formats/import/reservation";
import { oneLine } from "@/lib/formats/one-line";
import { readBytes } from "@/lib/http/body";
import { clientAddress } from "@/lib/http/client-address";
import { Refusal } from "@/lib/http/refusal";
import { importingModel, importWithModel } from "@/lib/runs/import-with-model";
import { readThreadState } from "@/lib/threads/state";

export const maxDuration = 300;

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  async GET(_request, { ownerId }) {
    return Response.json({ model: await importingModel(ownerId) });
  },

  /** Stores nothing: the bookings join a trip only as `book` operations, once the traveller approves them. */
  async POST(request, { ownerId }) {
    await limitRate("imports", ownerId);
    const query = new URL(request.url).searchParams;
    const id = query.get("thread");
    const thread = id ? await readThreadState({ ownerId, id }) : undefined;
    const bytes = await readBytes(request);
    try {
      if (query.get("reader") !== "model")
        return Response.json(await readBookings(bytes, contextOf(thread?.state)));
      await limitRate("runs", ownerId);
      const spender = { ownerId, address: clientAddress(request.headers) };
      return Response.json(await importWithModel(bytes, thread?.state, spender, request.signal));
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      const name = oneLine(query.get("name")?.slice(0, 200) ?? "") || "the file";
      throw new Refusal("unreadable_file", `Could not read ${name}. ${error.message}`);
    }
  },
});
