import { z } from "zod";
import { createToken, listTokens } from "@/lib/auth/api-tokens";
import { ownerRoute } from "@/lib/auth/owner-route";
import { readJson } from "@/lib/http/body";

const bodySchema = z.object({ name: z.string().trim().max(100).optional() });

export const GET = ownerRoute<object>(async (_request, { ownerId }) =>
  Response.json({ tokens: await listTokens(ownerId) }),
);

export const POST = ownerRoute<object>(async (request, { ownerId }) => {
  const { name } = await readJson(request, bodySchema);
  return Response.json(await createToken(ownerId, name || "API token"), { status: 201 });
});
