// A line here adds a tool that asks a live provider.
export { fetchRoadsTool, fetchTrainsTool } from "./booking/fetch-ground";
export { fetchOffersTool } from "./booking/fetch-offers";
export { fetchRatesTool } from "./research/fetch-rates";
export { fetchSightsTool } from "./research/fetch-sights";
export { fetchWeatherTool } from "./research/fetch-weather";
