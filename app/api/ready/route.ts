import { auth } from "@/lib/auth/better-auth";
import { publicRoute } from "@/lib/http/route";
import { ready } from "@/lib/runs/ready";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = publicRoute({
  async GET() {
    // A first message also makes its guest.
    await Promise.all([ready(), auth()]);
    return Response.json({ ok: true });
  },
});
