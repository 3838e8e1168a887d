export { type Area, findArea, isWithin, placesWithin } from "./areas";
export { choosePlace } from "./choose-place";
export { findPlaces, findSimilarPlaces, nearestCity, suggestPlaces } from "./find-places";
export type { PlaceMatch } from "./gazetteer";
export { describePlace, resolvePlace } from "./resolve-place";
