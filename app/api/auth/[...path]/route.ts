import { handlePasskeyRequest } from "@/lib/auth/passkeys";
import { publicRoute } from "@/lib/http/route";

export const GET = publicRoute<{ path: string[] }>((request, { path }) =>
  handlePasskeyRequest(request, path.join("/")),
);
export const POST = GET;
