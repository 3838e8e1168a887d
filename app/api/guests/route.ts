import { z } from "zod";
import { createGuest } from "@/lib/auth/guests";
import { recover } from "@/lib/auth/recovery";
import { readJson } from "@/lib/http/body";
import { checkOrigin } from "@/lib/http/origin";
import { publicRoute } from "@/lib/http/route";

const bodySchema = z.object({
  accessCode: z.string().trim().optional(),
  invite: z.string().max(200).optional(),
  recoveryKey: z.string().trim().max(200).optional(),
});

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = publicRoute({
  async POST(request) {
    checkOrigin(request);
    const { recoveryKey, ...admission } = await readJson(request, bodySchema);
    const { token, setCookie } = await (recoveryKey === undefined
      ? createGuest(request.headers, admission)
      : recover(recoveryKey, request.headers));
    return Response.json({ token }, { status: 201, headers: setCookie ? { "Set-Cookie": setCookie } : {} });
  },
});
