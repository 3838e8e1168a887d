import { writePage } from "@/lib/formats/export/page";
import { exportRoute, localeOf } from "../export-route";

export const GET = exportRoute({
  extension: "html",
  type: "text/html",
  write: (thread, request) => writePage(thread, localeOf(request)),
});
