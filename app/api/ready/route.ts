import { auth } from "@/lib/auth/better-auth";
import { publicRoute } from "@/lib/http/route";
import { ready } from "@/lib/runs/ready";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = publicRoute({
  async GET() {
    // Loads auth too, since a visitor's first message also creates their guest account.
    await Promise.all([ready(), auth()]);
    return Response.json({ ok: true });
  },
});
