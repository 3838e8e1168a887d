import { fold } from "@/lib/trip/basics/fold";
import { type Coordinates, distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import type { Hop } from "@/lib/trip/trip";
import type { Place } from "@/lib/trip/basics/values";
import { destinations } from "../guide/guide";

type Row = [
  port: string,
  lat: number,
  lon: number,
  serves: string,
  minutes: number,
  mode: Hop["mode"],
  landing?: "tender",
];

/** Model-written. Where ships berth, the place that their passengers go to see, and the usual way from the quay to its centre. */
const ROWS: Row[] = [
  ["Civitavecchia", 42.1, 11.78, "Rome", 100, "train"],
  ["Livorno", 43.56, 10.3, "Florence", 110, "train"],
  ["La Spezia", 44.1, 9.83, "Cinque Terre", 40, "train"],
  ["Naples", 40.84, 14.26, "Naples", 10, "walk"],
  ["Salerno", 40.67, 14.75, "Amalfi Coast", 60, "ferry"],
  ["Sorrento", 40.63, 14.37, "Sorrento", 15, "bus", "tender"],
  ["Genoa", 44.41, 8.92, "Genoa", 15, "walk"],
  ["Savona", 44.31, 8.49, "Genoa", 75, "train"],
  ["Ravenna", 44.49, 12.28, "Ravenna", 30, "bus"],
  ["Marghera", 45.45, 12.25, "Venice", 50, "ferry"],
  ["Venice", 45.45, 12.25, "Venice", 50, "ferry"],
  ["Trieste", 45.65, 13.76, "Trieste", 10, "walk"],
  ["Palermo", 38.13, 13.37, "Palermo", 15, "walk"],
  ["Messina", 38.19, 15.56, "Taormina", 75, "bus"],
  ["Catania", 37.5, 15.1, "Catania", 15, "walk"],
  ["Barcelona", 41.35, 2.17, "Barcelona", 25, "bus"],
  ["Tarragona", 41.09, 1.22, "Barcelona", 110, "train"],
  ["Valencia", 39.44, -0.31, "Valencia", 30, "bus"],
  ["Málaga", 36.7, -4.41, "Málaga", 20, "bus"],
  ["Cádiz", 36.54, -6.29, "Seville", 115, "train"],
  ["Motril", 36.72, -3.52, "Granada", 70, "bus"],
  ["Palma", 39.55, 2.63, "Mallorca", 25, "bus"],
  ["Ibiza", 38.91, 1.45, "Ibiza", 15, "bus"],
  ["Alicante", 38.33, -0.49, "Alicante", 15, "bus"],
  ["Getxo", 43.34, -3.03, "Bilbao", 40, "transit"],
  ["A Coruña", 43.37, -8.4, "Santiago de Compostela", 70, "train"],
  ["Lisbon", 38.71, -9.13, "Lisbon", 15, "walk"],
  ["Leixões", 41.18, -8.7, "Porto", 45, "transit"],
  ["Funchal", 32.64, -16.91, "Madeira", 20, "walk"],
  ["Marseille", 43.34, 5.33, "Marseille", 35, "bus"],
  ["Villefranche-sur-Mer", 43.7, 7.31, "Nice", 30, "train", "tender"],
  ["Le Havre", 49.48, 0.11, "Paris", 165, "bus"],
  ["Valletta", 35.89, 14.51, "Malta", 15, "walk"],
  ["Piraeus", 37.94, 23.63, "Athens", 50, "transit"],
  ["Santorini", 36.42, 25.43, "Santorini", 30, "transit", "tender"],
  ["Mykonos", 37.47, 25.32, "Mykonos", 20, "ferry"],
  ["Corfu", 39.63, 19.9, "Corfu", 15, "bus"],
  ["Rhodes", 36.45, 28.23, "Rhodes", 10, "walk"],
  ["Heraklion", 35.35, 25.15, "Heraklion", 15, "bus"],
  ["Souda", 35.49, 24.08, "Chania", 25, "bus"],
  ["Kuşadası", 37.86, 27.26, "Selçuk", 30, "taxi"],
  ["Istanbul", 41.03, 28.98, "Istanbul", 25, "transit"],
  ["Dubrovnik", 42.66, 18.08, "Dubrovnik", 25, "bus"],
  ["Split", 43.5, 16.44, "Split", 15, "walk"],
  ["Kotor", 42.43, 18.77, "Kotor", 10, "walk", "tender"],
  ["Koper", 45.55, 13.73, "Ljubljana", 85, "bus"],
  ["Southampton", 50.9, -1.42, "London", 110, "train"],
  ["Dover", 51.11, 1.32, "London", 105, "train"],
  ["Tilbury", 51.45, 0.36, "London", 70, "train"],
  ["South Queensferry", 55.99, -3.39, "Edinburgh", 40, "bus", "tender"],
  ["Newhaven", 55.98, -3.2, "Edinburgh", 35, "transit", "tender"],
  ["Greenock", 55.96, -4.76, "Glasgow", 55, "train"],
  ["Invergordon", 57.69, -4.17, "Inverness", 55, "bus"],
  ["Liverpool", 53.41, -3, "Liverpool", 15, "walk"],
  ["Belfast", 54.63, -5.88, "Belfast", 20, "bus"],
  ["Dún Laoghaire", 53.3, -6.13, "Dublin", 35, "train", "tender"],
  ["Zeebrugge", 51.33, 3.2, "Bruges", 40, "bus"],
  ["IJmuiden", 52.46, 4.58, "Amsterdam", 50, "bus"],
  ["Amsterdam", 52.38, 4.92, "Amsterdam", 15, "transit"],
  ["Rotterdam", 51.91, 4.49, "Rotterdam", 15, "transit"],
  ["Hamburg", 53.53, 9.96, "Hamburg", 30, "bus"],
  ["Warnemünde", 54.18, 12.09, "Berlin", 180, "train"],
  ["Gdynia", 54.53, 18.55, "Gdańsk", 55, "train"],
  ["Copenhagen", 55.72, 12.62, "Copenhagen", 35, "transit"],
  ["Nynäshamn", 58.91, 17.96, "Stockholm", 80, "train"],
  ["Stockholm", 59.34, 18.12, "Stockholm", 25, "bus"],
  ["Helsinki", 60.15, 24.92, "Helsinki", 25, "bus"],
  ["Tallinn", 59.45, 24.77, "Tallinn", 20, "walk"],
  ["Oslo", 59.91, 10.73, "Oslo", 15, "walk"],
  ["Bergen", 60.4, 5.31, "Bergen", 15, "walk"],
  ["Reykjavík", 64.15, -21.86, "Reykjavík", 20, "bus"],
  ["Cape Liberty", 40.67, -74.07, "New York", 55, "taxi"],
  ["Port Canaveral", 28.41, -80.63, "Orlando", 75, "bus"],
  ["San Pedro", 33.75, -118.28, "Los Angeles", 55, "taxi"],
  ["Nassau", 25.08, -77.34, "Nassau", 10, "walk"],
  ["San Juan", 18.46, -66.11, "San Juan", 10, "walk"],
  ["Key West", 24.56, -81.81, "Key West", 10, "walk"],
  ["Falmouth", 18.5, -77.65, "Montego Bay", 45, "taxi"],
  ["Bridgetown", 13.1, -59.63, "Barbados", 20, "taxi"],
  ["Progreso", 21.33, -89.67, "Mérida", 60, "bus"],
  ["Cartagena", 10.41, -75.53, "Cartagena", 20, "taxi"],
  ["Colón", 9.36, -79.89, "Panama City", 85, "taxi"],
  ["Victoria", 48.41, -123.39, "Victoria", 20, "walk"],
  ["Callao", -12.05, -77.15, "Lima", 55, "taxi"],
  ["San Antonio", -33.59, -71.62, "Santiago", 100, "bus"],
  ["Valparaíso", -33.03, -71.61, "Valparaíso", 15, "bus"],
  ["Yokohama", 35.45, 139.65, "Tokyo", 60, "train"],
  ["Kobe", 34.68, 135.2, "Kyoto", 85, "train"],
  ["Keelung", 25.13, 121.74, "Taipei", 60, "train"],
  ["Incheon", 37.42, 126.6, "Seoul", 80, "bus"],
  ["Baoshan", 31.41, 121.5, "Shanghai", 65, "taxi"],
  ["Tianjin", 38.98, 117.81, "Beijing", 180, "bus"],
  ["Singapore", 1.27, 103.86, "Singapore", 20, "transit"],
  ["Port Klang", 2.99, 101.34, "Kuala Lumpur", 80, "taxi"],
  ["Laem Chabang", 13.08, 100.89, "Bangkok", 130, "bus"],
  ["Phu My", 10.58, 107.03, "Ho Chi Minh City", 100, "bus"],
  ["Chan May", 16.33, 108.01, "Hue", 80, "taxi"],
  ["Benoa", -8.75, 115.21, "Bali", 60, "taxi"],
  ["Safaga", 26.74, 33.94, "Luxor", 210, "bus"],
  ["Alexandria", 31.19, 29.87, "Cairo", 180, "bus"],
  ["Aqaba", 29.52, 35, "Petra", 125, "bus"],
  ["Ashdod", 31.83, 34.65, "Jerusalem", 75, "bus"],
  ["Fremantle", -32.05, 115.75, "Perth", 45, "train"],
  ["Sydney", -33.86, 151.21, "Sydney", 10, "walk"],
  ["Lyttelton", -43.61, 172.72, "Christchurch", 35, "bus"],
  ["Tauranga", -37.64, 176.18, "Rotorua", 75, "bus"],
];

export type CruisePort = Coordinates & { name: string; serves: string; way: Hop; isByTender: boolean };

export const CRUISE_PORTS: CruisePort[] = ROWS.map(([name, lat, lon, serves, minutes, mode, landing]) => ({
  name,
  lat,
  lon,
  serves,
  way: { minutes, mode },
  isByTender: landing === "tender",
}));

const REACH_KM = { ownTown: 14, served: 260 };

export const portsNamed = (name: string) => CRUISE_PORTS.filter((port) => fold(port.name) === fold(name));

/** The port of this name that is within a day's outing of a place. */
export const portNear = (name: string, place: Coordinates) =>
  portsNamed(name).find((port) => isWithinKm(port, place, REACH_KM.served));

/** The guide's destination that a port serves, unless that is the port's own town. */
export function placeServedBy(port: CruisePort): Place | undefined {
  const found = destinations.find(
    (each) => fold(each.name) === fold(port.serves) && isWithinKm(each, port, REACH_KM.served),
  );
  if (!found || port.serves === port.name) return undefined;
  const { name, country, lat, lon, timeZone, airports } = found;
  return { name, country, lat, lon, timeZone, airports };
}

export const servesPlace = (port: CruisePort, place: Place) =>
  fold(port.serves) === fold(place.name) && isWithinKm(port, place, REACH_KM.served);

/** Where a ship that calls "at" a place berths: the usual port for a city, or the one in a town. */
export const portFor = (place: Place): CruisePort | undefined =>
  portNear(place.name, place) ??
  CRUISE_PORTS.find((port) => servesPlace(port, place)) ??
  CRUISE_PORTS.filter((port) => isWithinKm(port, place, REACH_KM.ownTown)).toSorted(
    (a, b) => distanceKm(a, place) - distanceKm(b, place),
  )[0];
