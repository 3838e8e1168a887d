import { DATE_OPERATIONS } from "./dates";
import { NIGHT_OPERATIONS } from "./nights";
import { PARTY_OPERATIONS } from "./party";
import { STOP_DETAIL_OPERATIONS } from "./stop-details";
import { STOP_OPERATIONS } from "./stops";
import { WISH_OPERATIONS } from "./wishes";

/** Changes to what the traveller has said. They need no trip, and a trip is revised to match. */
export const BRIEF_OPERATIONS = [
  ...DATE_OPERATIONS,
  ...STOP_OPERATIONS,
  ...NIGHT_OPERATIONS,
  ...PARTY_OPERATIONS,
  ...STOP_DETAIL_OPERATIONS,
  ...WISH_OPERATIONS,
] as const;
