import { writeCalendar } from "@/lib/formats/export/calendar";
import { exportRoute } from "../export-route";

export const GET = exportRoute({ extension: "ics", type: "text/calendar", write: writeCalendar });
