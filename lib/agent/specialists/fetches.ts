// A line here adds a tool that asks a live provider.
export { fetchOffersTool } from "./booking/fetch-offers";
export { fetchRatesTool } from "./research/fetch-rates";
export { fetchSightsTool } from "./research/fetch-sights";
export { fetchWeatherTool } from "./research/fetch-weather";
