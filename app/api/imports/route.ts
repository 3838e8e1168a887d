import { ownerRoute } from "@/lib/auth/owner-route";
import { readBookings } from "@/lib/formats/import/read-file";
import { UnreadableFile } from "@/lib/formats/import/reservation";
import { oneLine } from "@/lib/formats/one-line";
import { readBytes } from "@/lib/http/body";
import { Refusal } from "@/lib/http/refusal";

/** Stores nothing: the bookings join a trip only as `book` operations, once the traveller approves them. */
export const POST = ownerRoute(async (request) => {
  try {
    return Response.json(await readBookings(await readBytes(request)));
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    const name = oneLine(new URL(request.url).searchParams.get("name")?.slice(0, 200) ?? "") || "the file";
    throw new Refusal("unreadable_file", `Could not read ${name}. ${error.message}`);
  }
});
