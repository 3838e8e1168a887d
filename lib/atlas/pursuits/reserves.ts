/**
 * Model-written, for visitors from abroad, in US dollars. Country | names | position | ways in | radius | an adult's daily
 * fee | a seat on a guided drive | a middling double in a lodge or camp | `self` where visitors may drive themselves |
 * the best months | the months when it shuts.
 */
import type { Coordinates } from "@/lib/trip/basics/geo";
import { monthsIn, rowsIn } from "../table";
import { type Resort, resortAround, resortOf } from "./resort";

const TABLE = `
KE | Masai Mara | -1.49 35.14 | | 50 | 150 | 55 | 550 | | 7-10
KE | Amboseli | -2.68 37.27 | NBO driver 270, Nairobi plane 45 | 30 | 90 | 50 | 420 | | 6-10
KE | Samburu | 0.60 37.53 | Nairobi plane 80, NBO driver 360 | 30 | 80 | 50 | 480 | | 6-10
KE | Tsavo, Tsavo East | -3.36 38.60 | MBA driver 190, NBO driver 330 | 50 | 80 | 45 | 300 | | 6-10
KE | Lake Nakuru | -0.38 36.09 | NBO driver 210 | 8 | 90 | 45 | 350 | | 6-2
KE | Ol Pejeta | 0.02 36.92 | NBO driver 240 | 15 | 110 | 50 | 550 | | 6-10
TZ | Serengeti | -2.44 34.82 | | 90 | 83 | 65 | 700 | | 6-10
TZ | Ngorongoro, Ngorongoro Crater | -3.24 35.49 | JRO driver 250, Arusha driver 200 | 25 | 145 | 65 | 650 | | 6-10
TZ | Tarangire | -3.80 36.00 | JRO driver 190, Arusha driver 140 | 35 | 59 | 60 | 500 | | 6-10
TZ | Lake Manyara | -3.38 35.82 | JRO driver 180, Arusha driver 130 | 12 | 59 | 60 | 380 | | 6-10
TZ | Nyerere National Park, Selous | -7.75 38.20 | DAR plane 45 | 50 | 83 | 60 | 600 | | 6-10 | 4-5
ZA | Kruger National Park | -24.99 31.59 | | 110 | 33 | 28 | 150 | self | 5-10
ZA | Sabi Sands, Sabi Sand | -24.80 31.48 | MQP driver 130, JNB driver 360 | 14 | 25 | 70 | 1100 | | 5-10
ZA | Pilanesberg | -25.26 27.10 | JNB car 165 | 20 | 40 | 40 | 260 | self | 5-10
ZA | Madikwe | -24.76 26.28 | JNB car 270 | 25 | 12 | 65 | 750 | | 5-10
ZA | Addo Elephant Park, Addo | -33.45 25.74 | PLZ car 55 | 25 | 27 | 28 | 130 | self | 1-12
ZA | Hluhluwe-iMfolozi, Hluhluwe | -28.09 32.04 | DUR car 170 | 35 | 16 | 30 | 140 | self | 5-10
NA | Etosha | -19.18 15.92 | WDH car 300 | 110 | 16 | 42 | 220 | self | 6-10
BW | Chobe, Chobe National Park | -17.82 25.13 | BBK driver 15, VFA driver 110, MUB plane 80 | 30 | 20 | 50 | 350 | | 5-10
BW | Okavango Delta | -19.28 22.90 | MUB plane 30 | 80 | 20 | 80 | 1400 | | 5-10
ZM | South Luangwa | -13.10 31.79 | MFU driver 45 | 45 | 30 | 55 | 600 | | 6-10
ZW | Hwange | -18.73 26.95 | VFA driver 150 | 60 | 20 | 55 | 500 | | 6-10
UG | Queen Elizabeth National Park | -0.19 29.90 | EBB driver 420 | 40 | 40 | 45 | 300 | | 6-9
UG | Murchison Falls | 2.28 31.57 | EBB driver 340 | 40 | 45 | 45 | 300 | | 12-2
RW | Akagera | -1.88 30.71 | KGL driver 160 | 35 | 100 | 45 | 260 | | 6-9
IN | Ranthambore | 26.02 76.42 | JAI driver 210, DEL driver 360 | 20 | 25 | 25 | 170 | | 11-5 | 7-9
IN | Kanha | 22.33 80.61 | JLR driver 210, NAG driver 300 | 30 | 25 | 30 | 200 | | 11-5 | 7-9
IN | Bandhavgarh | 23.72 81.02 | JLR driver 220 | 25 | 25 | 30 | 200 | | 11-5 | 7-9
IN | Jim Corbett National Park, Jim Corbett | 29.46 79.14 | DEL driver 330 | 25 | 15 | 28 | 120 | | 11-5
NP | Chitwan | 27.58 84.49 | KTM driver 330 | 25 | 15 | 25 | 80 | | 10-3
LK | Yala National Park, Yala | 6.29 81.40 | CMB driver 270 | 25 | 38 | 25 | 150 | | 2-7
LK | Udawalawe | 6.44 80.89 | CMB driver 230 | 15 | 35 | 22 | 70 | | 1-12
`;

/** A reserve's best-known outing, which is planned ahead of its ordinary game drives. */
type Famous = { name: string; why: string; minutes: number; bestAt: "dawn" | "sunset"; seatUsd: number };

const FAMOUS: (Famous & { at: string })[] = [
  {
    at: "Ngorongoro",
    name: "Ngorongoro Crater floor",
    why: "Down at first light, for lions, flamingos and perhaps a black rhino, with a picnic. The price includes a share of the vehicle's crater fee.",
    minutes: 510,
    bestAt: "dawn",
    seatUsd: 230,
  },
  {
    at: "Chobe",
    name: "Chobe River cruise",
    why: "Elephants and buffalo come down to drink.",
    minutes: 180,
    bestAt: "sunset",
    seatUsd: 45,
  },
  {
    at: "Okavango Delta",
    name: "Mokoro trip",
    why: "A poled canoe through the reeds, where the water is high enough.",
    minutes: 200,
    bestAt: "dawn",
    seatUsd: 70,
  },
  {
    at: "Queen Elizabeth National Park",
    name: "Kazinga Channel cruise",
    why: "Hippos, buffalo and waterbirds at close range.",
    minutes: 150,
    bestAt: "sunset",
    seatUsd: 30,
  },
];

export type Reserve = Resort & {
  feeUsd: number;
  driveUsd: number;
  roomUsd: number;
  famousFor: Famous[];
  isSelfDriven: boolean;
  best: number[];
  shut: number[];
};

export const RESERVES = rowsIn(TABLE).map((row): Reserve => {
  const [km, fee, drive, room, self, best = "", shut] = row.slice(4);
  const resort = resortOf(row, Number(km));
  return {
    ...resort,
    roomUsd: Number(room),
    famousFor: FAMOUS.flatMap(({ at, ...outing }) => (at === resort.name ? outing : [])),
    feeUsd: Number(fee),
    driveUsd: Number(drive),
    isSelfDriven: self === "self",
    best: monthsIn(best),
    shut: shut ? monthsIn(shut) : [],
  };
});

export const reserveAt = (place: Coordinates) => resortAround(place, RESERVES);
