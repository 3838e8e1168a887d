// One line for each file of renderers. A tool with none gets the default in `tool-call.tsx`.
export * from "./bookings";
export * from "./days";
export * from "./exchange";
export * from "./places";
export * from "./quiet";
export * from "./sights";
