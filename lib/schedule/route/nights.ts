import { addDays, localDate, localMinutes } from "@/lib/trip/basics/time";

/** The first night that someone arriving at this time needs a bed for: in the small hours, the one under way. */
export const firstNightOf = (arrive: string) =>
  localMinutes(arrive) < 6 * 60 ? addDays(localDate(arrive), -1) : localDate(arrive);

/** The morning on which someone setting out at this time checks out. Just after midnight, they never went to bed. */
export const checkOutOf = (leave: string) =>
  localMinutes(leave) < 2 * 60 ? addDays(localDate(leave), -1) : localDate(leave);
