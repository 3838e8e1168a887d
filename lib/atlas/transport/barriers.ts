/** Model-written. Where no road goes, although the map shows land. */
import { codes } from "../codes";

/** A circle: latitude, longitude and radius in kilometres. */
export type BarrierPatch = [number, number, number];

/** A visitor cannot travel on by land from these. South Korea's only border is with the North. */
export const SEALED_COUNTRIES = codes("KR KP MM AF YE ER LY SY");

/** Borders that are closed or not for visitors, and pairs of countries that only such a border would join. */
export const CLOSED_BORDERS =
  codes(`DZ-MA AM-AZ AM-TR AZ-GE AZ-RU AZ-IR AZ-TR IL-LB JO-LB IN-PK CN-IN BT-CN RU-UA BY-UA FI-RU
  DO-HT GY-VE ES-MA GI-MA PT-MA DZ-ES IT-TN IT-DZ`);

/** No airline flies between the first country and any of the others. */
export const NO_FLIGHTS: [string, Set<string>][] = [
  ["IN", codes("PK")],
  ["DZ", codes("MA")],
  ["AM", codes("AZ")],
  ["IL", codes("LB IR SY IQ SA")],
  ["RU", codes("US CA GB IE FR DE IT ES PT NL BE CH AT PL CZ HU GR CY FI SE NO DK EE LV LT UA JP KR")],
];

export const ROADLESS: Record<string, BarrierPatch> = {
  Juneau: [58.35, -134.5, 40],
  Nome: [64.5, -165.4, 60],
  Utqiagvik: [71.3, -156.8, 60],
  Churchill: [58.76, -94.15, 60],
  Nuuk: [64.18, -51.7, 60],
  Ilulissat: [69.22, -51.1, 40],
  Kangerlussuaq: [67.0, -50.7, 40],
  Iquitos: [-3.75, -73.25, 110],
  Leticia: [-4.2, -69.94, 40],
  Manaus: [-3.1, -60.0, 120],
  "Machu Picchu": [-13.16, -72.535, 6],
  Lukla: [27.75, 86.73, 25],
};

/** Islands too small, or too near a coast, for the map to tell from it. */
export const ISLETS: Record<string, BarrierPatch> = {
  "Gili Trawangan": [-8.352, 116.05, 2.5],
  "Nusa Lembongan": [-8.685, 115.45, 2.5],
  Boracay: [11.97, 121.925, 3],
  "Ko Phi Phi": [7.74, 98.775, 5],
  "Ko Samet": [12.56, 101.455, 3],
  "Isla Mujeres": [21.235, -86.735, 4],
  Holbox: [21.523, -87.378, 4],
  "Caye Caulker": [17.745, -88.025, 4],
  "San Pedro": [17.92, -87.965, 6],
  Capri: [40.55, 14.23, 3.5],
  Procida: [40.76, 14.02, 2],
  Hydra: [37.345, 23.47, 4],
  Spetses: [37.26, 23.145, 2.5],
  Miyajima: [34.28, 132.32, 2.3],
  Mackinac: [45.86, -84.625, 2.5],
  Cowes: [50.745, -1.29, 3],
  Gozo: [36.045, 14.25, 7],
};
