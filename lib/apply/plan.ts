import type { PlanContext } from "@/lib/schedule/plan-trip";
import type { Brief } from "@/lib/trip/brief";
import type { Trip } from "@/lib/trip/trip";

export type Plan = { brief: Brief; trip: Trip };

export type ApplyContext = PlanContext & {
  /** A model proposed the operations, so a place that no source confirms is not trusted. */
  unconfirmed?: boolean;
};
