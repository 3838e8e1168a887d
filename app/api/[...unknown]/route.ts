import { Refusal } from "@/lib/http/refusal";
import { publicRoute } from "@/lib/http/route";

const refuse = publicRoute(() => Promise.reject(new Refusal("not_found", "There is no such route.")));

export { refuse as DELETE, refuse as GET, refuse as PATCH, refuse as POST, refuse as PUT };
