import { fold } from "@/lib/trip/basics/fold";
import { type Coordinates, isWithinKm } from "@/lib/trip/basics/geo";
import type { Point } from "@/lib/trip/basics/values";

/** Model-written. Where conferences and trade fairs are held, with the shorter names that they go by in their own city. */
const ROWS: [name: string, lat: number, lon: number, ...aliases: string[]][] = [
  ["ExCeL London", 51.508, 0.03, "ExCeL"],
  ["Olympia London", 51.496, -0.21, "Olympia", "Kensington Olympia"],
  ["QEII Centre", 51.5, -0.129, "QEII", "QE2 Centre"],
  ["Business Design Centre", 51.535, -0.106],
  ["NEC Birmingham", 52.453, -1.718, "NEC"],
  ["ICC Birmingham", 52.479, -1.911, "ICC"],
  ["Manchester Central", 53.476, -2.247],
  ["ACC Liverpool", 53.397, -2.991, "ACC"],
  ["SEC Glasgow", 55.861, -4.288, "SEC", "SECC"],
  ["Edinburgh International Conference Centre", 55.946, -3.21, "EICC"],
  ["Convention Centre Dublin", 53.348, -6.239, "CCD"],
  ["RDS", 53.327, -6.229],
  ["Paris Expo Porte de Versailles", 48.83, 2.288, "Porte de Versailles", "Paris Expo"],
  ["Palais des Congrès de Paris", 48.879, 2.283, "Palais des Congrès", "Porte Maillot"],
  ["Paris Nord Villepinte", 48.971, 2.52, "Villepinte"],
  ["La Défense", 48.892, 2.238],
  ["Palais des Festivals", 43.551, 7.018],
  ["Centre de Congrès de Lyon", 45.785, 4.855, "Cité Internationale"],
  ["RAI Amsterdam", 52.341, 4.889, "RAI"],
  ["Rotterdam Ahoy", 51.883, 4.488, "Ahoy"],
  ["World Forum", 52.093, 4.283],
  ["Brussels Expo", 50.9, 4.337],
  ["Square Brussels", 50.843, 4.357],
  ["Messe Berlin", 52.502, 13.274, "Messe", "CityCube"],
  ["Estrel Berlin", 52.473, 13.459, "Estrel"],
  ["Messe Frankfurt", 50.112, 8.646, "Messe"],
  ["Messe München", 48.136, 11.697, "Messe", "Messe Munich", "ICM"],
  ["Koelnmesse", 50.945, 6.982, "Messe", "Messe Köln"],
  ["Messe Düsseldorf", 51.262, 6.743, "Messe"],
  ["Hamburg Messe", 53.562, 9.978, "Messe", "CCH"],
  ["Hannover Messe", 52.323, 9.807, "Messe"],
  ["NürnbergMesse", 49.417, 11.118, "Messe"],
  ["Messe Stuttgart", 48.694, 9.186, "Messe"],
  ["Leipziger Messe", 51.397, 12.403, "Messe"],
  ["Austria Center Vienna", 48.235, 16.414, "Austria Center"],
  ["Messe Wien", 48.218, 16.407, "Messe"],
  ["Palexpo", 46.235, 6.117],
  ["Messe Zürich", 47.411, 8.554, "Messe"],
  ["Messe Basel", 47.564, 7.6, "Messe"],
  ["Prague Congress Centre", 50.062, 14.429],
  ["ICE Kraków", 50.048, 19.931, "ICE"],
  ["Bella Center", 55.638, 12.578],
  ["Stockholmsmässan", 59.278, 18.015],
  ["Messukeskus", 60.203, 24.936],
  ["Fira Gran Via", 41.354, 2.128, "Fira", "Fira Barcelona", "Fira de Barcelona"],
  ["Fira Montjuïc", 41.373, 2.15],
  ["CCIB", 41.409, 2.219],
  ["IFEMA", 40.467, -3.617],
  ["FIL Lisbon", 38.77, -9.094, "FIL", "MEO Arena", "Altice Arena"],
  ["Lisbon Congress Centre", 38.699, -9.184],
  ["Fiera Milano Rho", 45.52, 9.08, "Rho Fiera", "Fiera Milano", "Fiera"],
  ["Allianz MiCo", 45.481, 9.154, "MiCo"],
  ["La Nuvola", 41.831, 12.471],
  ["BolognaFiere", 44.511, 11.365, "Fiera"],
  ["Fortezza da Basso", 43.782, 11.25],
  ["Megaron Athens", 37.981, 23.754, "Megaron"],
  ["Istanbul Congress Center", 41.047, 28.989],
  ["Dubai World Trade Centre", 25.226, 55.288, "DWTC", "World Trade Centre"],
  ["ADNEC", 24.418, 54.436],
  ["Cape Town International Convention Centre", -33.916, 18.428, "CTICC"],
  ["Javits Center", 40.758, -74.002, "Javits"],
  ["Boston Convention and Exhibition Center", 42.346, -71.046, "BCEC"],
  ["Hynes Convention Center", 42.348, -71.084, "Hynes"],
  ["Walter E. Washington Convention Center", 38.904, -77.023],
  ["Pennsylvania Convention Center", 39.955, -75.16],
  ["Georgia World Congress Center", 33.76, -84.398, "GWCC"],
  ["Orange County Convention Center", 28.425, -81.469, "OCCC"],
  ["Miami Beach Convention Center", 25.795, -80.133],
  ["McCormick Place", 41.851, -87.616, "McCormick"],
  ["Music City Center", 36.157, -86.778],
  ["Morial Convention Center", 29.941, -90.063],
  ["George R. Brown Convention Center", 29.752, -95.358],
  ["Kay Bailey Hutchison Convention Center", 32.774, -96.801],
  ["Austin Convention Center", 30.264, -97.74],
  ["Henry B. González Convention Center", 29.421, -98.484],
  ["Colorado Convention Center", 39.742, -104.996],
  ["Phoenix Convention Center", 33.449, -112.07],
  ["Las Vegas Convention Center", 36.131, -115.152, "LVCC"],
  ["Venetian Expo", 36.122, -115.166, "Venetian"],
  ["Mandalay Bay Convention Center", 36.087, -115.176, "Mandalay Bay"],
  ["Los Angeles Convention Center", 34.04, -118.27],
  ["Anaheim Convention Center", 33.801, -117.921],
  ["San Diego Convention Center", 32.707, -117.162],
  ["Moscone Center", 37.784, -122.401, "Moscone"],
  ["Oregon Convention Center", 45.528, -122.663],
  ["Seattle Convention Center", 47.612, -122.332],
  ["Vancouver Convention Centre", 49.289, -123.116],
  ["Metro Toronto Convention Centre", 43.644, -79.387, "MTCC"],
  ["Palais des congrès de Montréal", 45.504, -73.561, "Palais des congrès"],
  ["Tokyo Big Sight", 35.63, 139.794, "Big Sight"],
  ["Tokyo International Forum", 35.677, 139.764],
  ["Makuhari Messe", 35.648, 140.035],
  ["Kyoto International Conference Center", 35.061, 135.783, "ICC Kyoto"],
  ["COEX", 37.512, 127.059],
  ["BEXCO", 35.169, 129.136],
  ["Nangang Exhibition Center", 25.057, 121.618, "TaiNEX"],
  ["Hong Kong Convention and Exhibition Centre", 22.283, 114.173, "HKCEC"],
  ["Sands Expo and Convention Centre", 1.283, 103.859, "Marina Bay Sands"],
  ["Suntec Singapore", 1.294, 103.857, "Suntec"],
  ["Singapore Expo", 1.334, 103.959],
  ["Kuala Lumpur Convention Centre", 3.154, 101.713],
  ["Queen Sirikit National Convention Center", 13.724, 100.559, "QSNCC"],
  ["ICC Sydney", -33.875, 151.199, "ICC"],
  ["Melbourne Convention and Exhibition Centre", -37.825, 144.953, "MCEC"],
  ["Brisbane Convention and Exhibition Centre", -27.477, 153.018, "BCEC"],
  ["Canary Wharf", 51.505, -0.02],
];

const REACH_KM = 40;
const ANY_CENTRE = /^(convention|conference|congress|exhibition) center$/;

const plain = (name: string) => fold(name).replace(/^the /, "").replace("centre", "center");

export const CONVENTION_CENTRES = ROWS.map(([name, lat, lon, ...aliases]) => ({
  point: { name, lat, lon },
  names: [name, ...aliases].map(plain),
}));

/** The one of a city's centres that a name means. "The convention centre" will do where the city has only one. */
export function conventionCentreNamed(name: string, city: Coordinates): Point | undefined {
  const typed = plain(name);
  const near = CONVENTION_CENTRES.filter(({ point }) => isWithinKm(point, city, REACH_KM));
  const holding = near
    .flatMap(({ point, names }) =>
      names.filter((each) => ` ${typed} `.includes(` ${each} `)).map(({ length }) => ({ point, length })),
    )
    .sort((a, b) => b.length - a.length);
  const called = near.filter(({ names }) => names.some((each) => each.endsWith(typed)));
  const [only, other] = called.length > 0 ? called : near;
  return holding[0]?.point ?? (ANY_CENTRE.test(typed) && !other ? only?.point : undefined);
}
