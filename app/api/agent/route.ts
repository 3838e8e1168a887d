import { RunAgentInputSchema } from "@ag-ui/core/schemas";
import { ownerRoute } from "@/lib/auth/owner-route";
import { readJson } from "@/lib/http/body";
import { eventStream } from "@/lib/http/stream";
import { follow } from "@/lib/runs/follow";
import { startRun } from "@/lib/runs/start";
import { idSchema } from "@/lib/threads/thread";

export const maxDuration = 300;

const inputSchema = RunAgentInputSchema.extend({ threadId: idSchema, runId: idSchema });

export const POST = ownerRoute<object>(async (request, { ownerId }) => {
  const { thread, after } = await startRun(ownerId, await readJson(request, inputSchema));
  return eventStream(follow(thread, after, "run ends"));
});
