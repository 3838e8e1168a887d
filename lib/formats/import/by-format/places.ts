import { headerOfPlaces, readGeoJson, readMapFile, readPlacesTable } from "../places/read-places";
import type { Format } from "../walk";

export const kmlOrGpx: Format<string> = {
  matches: (start) =>
    /^<[^]*?<?(?:\w+:)?(?:kml|gpx)[\s>]/i.test(start.trimStart().slice(0, 600)) && !/<html/i.test(start),
  read: readMapFile,
};

export const geoJson: Format<string> = {
  matches: (start) => /^\s*\{[^]*"FeatureCollection"/.test(start),
  read: readGeoJson,
};

export const placesTable: Format<string> = {
  matches: (start) => !!headerOfPlaces(start),
  read: readPlacesTable,
};
