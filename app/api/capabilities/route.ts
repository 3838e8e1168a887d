import { capabilities } from "@/lib/bridge/capabilities";
import { publicRoute } from "@/lib/http/route";

export const GET = publicRoute(async () => Response.json(capabilities()));
