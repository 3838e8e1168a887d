import { RunAgentInputSchema } from "@ag-ui/core/schemas";
import { ownerRoute } from "@/lib/auth/owner-route";
import { limitRate } from "@/lib/auth/rate-limit";
import { readJson } from "@/lib/http/body";
import { clientAddress } from "@/lib/http/client-address";
import { limitReads } from "@/lib/http/rate";
import { eventStream } from "@/lib/http/stream";
import { follow } from "@/lib/runs/follow";
import { startRun } from "@/lib/runs/start";
import { idSchema } from "@/lib/threads/thread";

export const maxDuration = 300;

const inputSchema = RunAgentInputSchema.extend({
  threadId: idSchema,
  runId: idSchema,
  parentRunId: idSchema.optional(),
});

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  async POST(request, { ownerId }) {
    // Counted as a read, because even a run that is refused or replayed reads its thread.
    limitReads("threads", ownerId);
    const input = await readJson(request, inputSchema);
    const spender = { ownerId, address: clientAddress(request.headers) };
    const { thread, after } = await startRun(spender, input, () => limitRate("runs", ownerId));
    return eventStream(follow(thread, after, "run ends"));
  },
});
