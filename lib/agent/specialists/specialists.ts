import { booking } from "./booking/booking";
import { itinerary } from "./itinerary/itinerary";
import { research } from "./research/research";

/** In the order of their cards. */
export const specialists = [research, booking, itinerary];
