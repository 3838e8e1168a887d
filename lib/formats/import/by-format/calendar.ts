import { readCalendar } from "../calendar/read-calendar";
import type { Format } from "../walk";

/** It is decoded after its lines are unfolded. */
export const calendar: Format<Buffer> = {
  matches: (start) => /^(?:\xEF\xBB\xBF)?\s*BEGIN:VCALENDAR/i.test(start),
  read: (bytes, { context }) => readCalendar(bytes, context),
};
