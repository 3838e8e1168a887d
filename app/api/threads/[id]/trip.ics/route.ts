import { writeCalendar } from "@/lib/formats/export/calendar";
import { exportRoute } from "../export-route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = exportRoute({
  extension: "ics",
  type: "text/calendar",
  write: (thread) => writeCalendar(thread),
});
