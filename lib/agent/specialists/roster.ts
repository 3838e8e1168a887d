// A line here adds a specialist.
export { booking } from "./booking/booking";
export { itinerary } from "./itinerary/itinerary";
export { research } from "./research/research";
