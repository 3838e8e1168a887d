import { publicRoute } from "@/lib/http/route";
import { health } from "@/lib/runs/status";

export const GET = publicRoute(async () => Response.json(await health()));
