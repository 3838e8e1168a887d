import { readCalendar } from "../calendar/read-calendar";
import type { Format } from "../walk";

/** Read as bytes, because folded lines must be joined before the text is decoded. */
export const calendar: Format<Buffer> = {
  matches: (start) => /^(?:\xEF\xBB\xBF)?\s*BEGIN:VCALENDAR/i.test(start),
  read: (bytes, { context }) => readCalendar(bytes, context),
};
