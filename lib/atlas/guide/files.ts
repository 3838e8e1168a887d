// Static imports, so that every bundler ships the files. One line a destination.
export { default as lisbon } from "./destinations/lisbon.json";
export { default as newYork } from "./destinations/new-york.json";
export { default as paris } from "./destinations/paris.json";
