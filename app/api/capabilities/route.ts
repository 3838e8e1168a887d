import { publicRoute } from "@/lib/http/route";
import { capabilities } from "@/lib/runs/status";

export const GET = publicRoute(async () => Response.json(capabilities()));
