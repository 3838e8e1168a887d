/** Model-written. Country | names | position | ways in | usual season | an adult's day of a week's pass, in US dollars | the slopes. */
import type { Coordinates } from "@/lib/trip/basics/geo";
import { rowsIn } from "../table";
import { type Resort, resortAround, resortOf } from "./resort";

const TABLE = `
FR | Val Thorens | 45.30 6.58 | | 11-22..05-03 | 75 | the Three Valleys
FR | Chamonix | 45.92 6.87 | | 12-13..04-25 | 75 | the Chamonix valley
FR | Méribel | 45.40 6.57 | GVA bus 150, CMF bus 90, LYS bus 150, Moûtiers bus 40 | 12-06..04-20 | 75 | the Three Valleys
FR | Courchevel | 45.41 6.63 | GVA bus 160, CMF bus 100, LYS bus 160, Moûtiers bus 50 | 12-06..04-20 | 75 | the Three Valleys
FR | Les Menuires | 45.32 6.54 | GVA bus 175, CMF bus 110, Moûtiers bus 55 | 12-06..04-20 | 70 | the Three Valleys
FR | Val-d'Isère | 45.45 6.98 | GVA bus 200, CMF bus 135, LYS bus 195, Bourg-Saint-Maurice bus 50 | 11-29..05-03 | 76 | Tignes and Val-d'Isère
FR | Tignes | 45.47 6.91 | GVA bus 200, CMF bus 135, LYS bus 195, Bourg-Saint-Maurice bus 50 | 11-22..05-03 | 76 | Tignes and Val-d'Isère
FR | Les Arcs | 45.57 6.78 | GVA bus 180, CMF bus 120, LYS bus 180, Bourg-Saint-Maurice bus 30 | 12-13..04-25 | 68 | Paradiski
FR | La Plagne | 45.51 6.68 | GVA bus 175, CMF bus 110, LYS bus 170 | 12-13..04-25 | 68 | Paradiski
FR | Alpe d'Huez | 45.09 6.07 | GNB bus 105, LYS bus 135, GVA bus 190, Grenoble bus 90 | 12-06..04-19 | 62 | the Grand Domaine
FR | Les Deux Alpes, Les 2 Alpes | 45.01 6.12 | GNB bus 110, LYS bus 140, Grenoble bus 95 | 11-29..04-30 | 60 | the slopes below the glacier
FR | Morzine | 46.18 6.71 | GVA bus 80 | 12-19..04-10 | 64 | the Portes du Soleil
FR | Avoriaz | 46.19 6.77 | GVA bus 105 | 12-13..04-19 | 64 | the Portes du Soleil
FR | Les Gets | 46.16 6.67 | GVA bus 70 | 12-19..04-10 | 64 | the Portes du Soleil
FR | Flaine | 46.01 6.69 | GVA bus 90 | 12-13..04-19 | 60 | the Grand Massif
FR | Megève | 45.86 6.62 | GVA bus 80 | 12-19..04-06 | 58 | Évasion Mont-Blanc
FR | La Clusaz | 45.90 6.42 | GVA bus 70 | 12-19..04-12 | 50 | the Aravis
FR | Serre Chevalier | 44.94 6.56 | TRN bus 120, GNB bus 165 | 12-13..04-19 | 58 | the Serre Chevalier valley
CH | Zermatt | 46.02 7.75 | | 11-22..04-26 | 90 | the Matterhorn slopes
CH | Verbier | 46.10 7.23 | GVA bus 130 | 12-01..04-25 | 85 | the Four Valleys
CH | St. Moritz | 46.50 9.84 | ZRH train 225 | 11-29..04-10 | 85 | Corviglia and Corvatsch
CH | Davos | 46.80 9.84 | ZRH train 170 | 11-29..04-12 | 80 | Parsenn and Jakobshorn
CH | Saas-Fee | 46.11 7.93 | GVA train 210, ZRH train 195 | 11-15..04-19 | 80 | the slopes below the Allalin
CH | Grindelwald | 46.62 8.04 | ZRH train 180 | 12-06..04-12 | 78 | the Jungfrau region
CH | Wengen | 46.61 7.92 | ZRH train 195 | 12-13..04-12 | 78 | the Jungfrau region
AT | St Anton am Arlberg | 47.13 10.27 | | 12-03..04-19 | 80 | the Arlberg
AT | Innsbruck | 47.27 11.39 | | 12-13..04-06 | 62 | the ski areas round the city
AT | Lech | 47.21 10.14 | INN bus 100, ZRH bus 150 | 12-03..04-19 | 80 | the Arlberg
AT | Ischgl | 47.01 10.29 | INN bus 90, ZRH bus 170, MUC bus 200 | 11-27..05-02 | 72 | the Silvretta Arena
AT | Sölden | 46.97 11.01 | INN bus 80, MUC bus 200 | 11-15..04-25 | 78 | the slopes and the two glaciers
AT | Obergurgl | 46.87 11.03 | INN bus 95 | 11-20..04-19 | 75 | Gurgl
AT | Mayrhofen | 47.17 11.86 | INN bus 65, MUC bus 150, SZG bus 140 | 12-06..04-12 | 72 | the Zillertal
AT | Kitzbühel | 47.45 12.39 | SZG bus 85, INN bus 80, MUC bus 130 | 12-06..04-06 | 70 | KitzSki
AT | Saalbach | 47.39 12.64 | SZG bus 90, MUC bus 170 | 12-01..04-06 | 72 | the Skicircus
AT | Zell am See | 47.32 12.80 | SZG bus 85, MUC bus 165 | 12-01..04-12 | 72 | the Schmittenhöhe and Kaprun
AT | Schladming | 47.39 13.69 | SZG bus 70 | 12-01..04-06 | 70 | the four linked mountains
IT | Dolomites | 46.54 11.87 | | 12-05..04-08 | 75 | Dolomiti Superski
IT | Cortina d'Ampezzo | 46.54 12.14 | VCE bus 135 | 12-01..04-12 | 75 | Tofana and Faloria
IT | Selva di Val Gardena, Val Gardena | 46.56 11.76 | INN bus 105, VRN bus 150 | 12-05..04-08 | 75 | the Sellaronda
IT | Cervinia | 45.93 7.63 | TRN bus 110, MXP bus 140 | 11-01..05-02 | 62 | the slopes below the Matterhorn
IT | Courmayeur | 45.79 6.97 | GVA bus 100, TRN bus 115 | 12-01..04-12 | 62 | Chécrouit and Val Veny
IT | Livigno | 46.54 10.14 | BGY bus 210, INN bus 170 | 11-29..05-01 | 60 | Mottolino and Carosello
IT | Sestriere | 44.96 6.88 | TRN bus 95 | 12-06..04-12 | 48 | the Milky Way
IT | Sauze d'Oulx | 45.03 6.86 | TRN bus 80 | 12-06..04-12 | 48 | the Milky Way
IT | Madonna di Campiglio | 46.23 10.83 | VRN bus 150, BGY bus 170 | 11-29..04-12 | 70 | the Brenta slopes
AD | Soldeu | 42.58 1.67 | TLS bus 180, BCN bus 220 | 12-05..04-06 | 62 | Grandvalira
AD | Pas de la Casa | 42.54 1.73 | TLS bus 160, BCN bus 210 | 12-05..04-06 | 62 | Grandvalira
BG | Bansko | 41.84 23.49 | SOF bus 140 | 12-15..04-10 | 52 | the Pirin slopes
BG | Borovets | 42.27 23.61 | SOF bus 80 | 12-19..04-05 | 48 | the Rila slopes
DE | Garmisch-Partenkirchen, Garmisch | 47.49 11.10 | MUC train 150, INN bus 70 | 12-13..04-06 | 65 | Garmisch-Classic and the Zugspitze
PL | Zakopane | 49.30 19.95 | KRK bus 120 | 12-19..03-25 | 42 | the Tatra slopes
GE | Gudauri | 42.48 44.48 | TBS driver 140 | 12-20..04-12 | 25 | the open slopes
NO | Trysil | 61.31 12.26 | OSL bus 160 | 12-01..04-19 | 55 | Trysilfjellet
NO | Hemsedal | 60.86 8.55 | OSL bus 210 | 11-22..04-26 | 55 | the three peaks
SE | Åre | 63.40 13.08 | OSD bus 80, TRD bus 130 | 12-01..04-26 | 58 | Åreskutan
FI | Levi | 67.80 24.81 | KTT bus 20 | 11-10..05-03 | 50 | the fell
US | Aspen | 39.19 -106.82 | | 11-27..04-12 | 190 | the four mountains
US | Lake Tahoe | 39.09 -120.03 | | 12-01..04-19 | 170 | the resorts round the lake
US | Vail | 39.64 -106.37 | DEN bus 150, EGE bus 40 | 11-20..04-19 | 185 | the front side and the Back Bowls
US | Breckenridge | 39.48 -106.04 | DEN bus 130 | 11-15..04-26 | 170 | the five peaks
US | Steamboat Springs | 40.48 -106.83 | HDN bus 40, DEN bus 220 | 11-25..04-12 | 185 | Mount Werner
US | Telluride | 37.94 -107.81 | MTJ bus 95 | 11-27..04-05 | 190 | the San Juan slopes
US | Park City | 40.65 -111.50 | SLC bus 45 | 11-25..04-12 | 185 | Park City Mountain
US | Jackson Hole | 43.48 -110.76 | | 11-28..04-12 | 195 | Teton Village
US | Big Sky | 45.28 -111.40 | BZN bus 75 | 11-27..04-19 | 195 | Lone Peak
US | Mammoth Lakes, Mammoth, Mammoth Mountain | 37.65 -118.97 | RNO car 180, LAX car 320 | 11-20..05-15 | 175 | Mammoth Mountain
US | Stowe | 44.47 -72.69 | BTV car 45, BOS car 200 | 11-25..04-12 | 160 | Mount Mansfield
US | Killington | 43.67 -72.80 | BTV car 105, BOS car 170 | 11-15..04-30 | 145 | the six peaks
CA | Whistler | 50.12 -122.95 | | 11-22..04-20 | 150 | Whistler and Blackcomb
CA | Banff | 51.18 -115.57 | | 11-15..05-03 | 115 | Sunshine Village and Lake Louise
CA | Lake Louise | 51.43 -116.18 | | 11-15..05-03 | 115 | the Lake Louise slopes
CA | Revelstoke | 51.00 -118.20 | YLW bus 160 | 12-06..04-12 | 120 | Mount Mackenzie
CA | Mont-Tremblant, Tremblant | 46.21 -74.59 | YUL bus 110 | 11-27..04-12 | 100 | the four faces
JP | Niseko | 42.86 140.70 | | 12-01..04-10 | 70 | Niseko United
JP | Hakuba | 36.70 137.86 | | 12-13..04-05 | 62 | the Hakuba valley
JP | Furano | 43.34 142.38 | CTS bus 150, AKJ bus 65 | 12-06..03-29 | 50 | the Furano and Kitanomine zones
JP | Nozawa Onsen, Nozawa | 36.92 138.44 | Tokyo train 150 | 12-13..04-05 | 48 | Mount Kenashi
NZ | Queenstown | -45.03 168.66 | | 06-15..10-04 | 95 | Coronet Peak and the Remarkables
NZ | Wānaka | -44.70 169.13 | | 06-15..10-04 | 95 | Cardrona and Treble Cone
AU | Thredbo | -36.50 148.31 | CBR car 160, SYD car 330 | 06-14..09-28 | 125 | the Thredbo slopes
AR | Bariloche | -41.13 -71.31 | | 07-01..09-28 | 100 | Cerro Catedral
`;
const RADIUS_KM = 9;
/** In the season, a room costs so many times what it does elsewhere in the country. */
const ROOM_FACTOR = { usual: 1.5, top: 2.6 };
const TOP_RESORTS = new Set([
  "Courchevel",
  "Méribel",
  "Val-d'Isère",
  "Megève",
  "Verbier",
  "St. Moritz",
  "Lech",
  "Kitzbühel",
  "Ischgl",
  "Vail",
]);

/** `season` is its first and last day, as "12-06". */
export type SkiArea = Resort & {
  season: [from: string, to: string];
  passUsd: number;
  slopes: string;
  roomFactor: number;
};

export const SKI_AREAS = rowsIn(TABLE).map((row): SkiArea => {
  const [season = "", passUsd, slopes = ""] = row.slice(4);
  const [from = "", to = ""] = season.split("..");
  const resort = resortOf(row, row[3] ? RADIUS_KM : 3 * RADIUS_KM);
  const roomFactor = ROOM_FACTOR[TOP_RESORTS.has(resort.name) ? "top" : "usual"];
  return { ...resort, season: [from, to], passUsd: Number(passUsd), slopes, roomFactor };
});

export const skiAreaAt = (place: Coordinates) => resortAround(place, SKI_AREAS);
