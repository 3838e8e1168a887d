import { zonedAt } from "@/lib/trip/basics/time";

export const travellerNow = () => zonedAt(Date.now(), Intl.DateTimeFormat().resolvedOptions().timeZone);
