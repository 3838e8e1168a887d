import { z } from "zod";
import { ownerRoute } from "@/lib/auth/owner-route";
import { readJson } from "@/lib/http/body";
import { limitReads } from "@/lib/http/rate";
import { serveMcp } from "@/lib/mcp/server";

export const maxDuration = 300;

/** A batch would let one request carry any number of plans. */
const messageSchema = z.looseObject({}, "Expected one JSON-RPC message");

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  async POST(request, { ownerId }) {
    limitReads("threads", ownerId);
    return serveMcp(request, ownerId, await readJson(request, messageSchema));
  },
});
