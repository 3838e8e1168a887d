import { publicRoute } from "@/lib/http/route";
import { checkDatabase } from "@/lib/runs/lifecycle";
import { plannerName, settings } from "@/lib/settings";

export const GET = publicRoute(async () => {
  await checkDatabase();
  return Response.json({ ok: true, planner: plannerName(settings()) });
});
