import { writeKml } from "@/lib/formats/export/places";
import { exportRoute } from "../export-route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = exportRoute({
  extension: "kml",
  type: "application/vnd.google-earth.kml+xml",
  write: writeKml,
});
