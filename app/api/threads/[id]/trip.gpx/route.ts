import { writeGpx } from "@/lib/formats/export/places";
import { exportRoute } from "../export-route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = exportRoute({
  extension: "gpx",
  type: "application/gpx+xml",
  write: writeGpx,
});
