/**
 * Model-written, for visitors from abroad, in US dollars. Country | names | position | ways in | radius | an adult's daily
 * fee | a seat on a guided drive | `self` where visitors may drive themselves | the best months | the months when it shuts.
 */
import type { Coordinates } from "@/lib/trip/basics/geo";
import { monthsIn, rowsIn } from "../table";
import { type Resort, resortAround, resortOf } from "./resort";

const TABLE = `
KE | Masai Mara | -1.49 35.14 | | 50 | 150 | 55 | | 7-10
KE | Amboseli | -2.68 37.27 | NBO driver 270, Nairobi plane 45 | 30 | 90 | 50 | | 6-10
KE | Samburu | 0.60 37.53 | Nairobi plane 80, NBO driver 360 | 30 | 80 | 50 | | 6-10
KE | Tsavo, Tsavo East | -3.36 38.60 | MBA driver 190, NBO driver 330 | 50 | 80 | 45 | | 6-10
KE | Lake Nakuru | -0.38 36.09 | NBO driver 210 | 8 | 90 | 45 | | 6-2
KE | Ol Pejeta | 0.02 36.92 | NBO driver 240 | 15 | 110 | 50 | | 6-10
TZ | Serengeti | -2.44 34.82 | | 90 | 83 | 65 | | 6-10
TZ | Ngorongoro, Ngorongoro Crater | -3.24 35.49 | JRO driver 250, Arusha driver 200 | 25 | 145 | 65 | | 6-10
TZ | Tarangire | -3.80 36.00 | JRO driver 190, Arusha driver 140 | 35 | 59 | 60 | | 6-10
TZ | Lake Manyara | -3.38 35.82 | JRO driver 180, Arusha driver 130 | 12 | 59 | 60 | | 6-10
TZ | Nyerere National Park, Selous | -7.75 38.20 | DAR plane 45 | 50 | 83 | 60 | | 6-10 | 4-5
ZA | Kruger National Park | -24.99 31.59 | | 110 | 33 | 28 | self | 5-10
ZA | Sabi Sands, Sabi Sand | -24.80 31.48 | MQP driver 130, JNB driver 360 | 14 | 25 | 70 | | 5-10
ZA | Pilanesberg | -25.26 27.10 | JNB car 165 | 20 | 40 | 40 | self | 5-10
ZA | Madikwe | -24.76 26.28 | JNB car 270 | 25 | 12 | 65 | | 5-10
ZA | Addo Elephant Park, Addo | -33.45 25.74 | PLZ car 55 | 25 | 27 | 28 | self | 1-12
ZA | Hluhluwe-iMfolozi, Hluhluwe | -28.09 32.04 | DUR car 170 | 35 | 16 | 30 | self | 5-10
NA | Etosha | -19.18 15.92 | WDH car 300 | 110 | 16 | 42 | self | 6-10
BW | Chobe, Chobe National Park | -17.82 25.13 | BBK driver 15, VFA driver 110 | 30 | 20 | 50 | | 5-10
BW | Okavango Delta | -19.28 22.90 | MUB plane 30 | 80 | 20 | 80 | | 5-10
ZM | South Luangwa | -13.10 31.79 | MFU driver 45 | 45 | 30 | 55 | | 6-10
ZW | Hwange | -18.73 26.95 | VFA driver 150 | 60 | 20 | 55 | | 6-10
UG | Queen Elizabeth National Park | -0.19 29.90 | EBB driver 420 | 40 | 40 | 45 | | 6-9
UG | Murchison Falls | 2.28 31.57 | EBB driver 340 | 40 | 45 | 45 | | 12-2
RW | Akagera | -1.88 30.71 | KGL driver 160 | 35 | 100 | 45 | | 6-9
IN | Ranthambore | 26.02 76.42 | JAI driver 210, DEL driver 360 | 20 | 25 | 25 | | 11-5 | 7-9
IN | Kanha | 22.33 80.61 | JLR driver 210, NAG driver 300 | 30 | 25 | 30 | | 11-5 | 7-9
IN | Bandhavgarh | 23.72 81.02 | JLR driver 220 | 25 | 25 | 30 | | 11-5 | 7-9
IN | Jim Corbett National Park, Jim Corbett | 29.46 79.14 | DEL driver 330 | 25 | 15 | 28 | | 11-5
NP | Chitwan | 27.58 84.49 | KTM driver 330 | 25 | 15 | 25 | | 10-3
LK | Yala National Park, Yala | 6.29 81.40 | CMB driver 270 | 25 | 38 | 25 | | 2-7
LK | Udawalawe | 6.44 80.89 | CMB driver 230 | 15 | 35 | 22 | | 1-12
`;

export type Reserve = Resort & {
  feeUsd: number;
  driveUsd: number;
  isSelfDriven: boolean;
  best: number[];
  shut: number[];
};

export const RESERVES = rowsIn(TABLE).map((row): Reserve => {
  const [km, fee, drive, self, best = "", shut] = row.slice(4);
  return {
    ...resortOf(row, Number(km)),
    feeUsd: Number(fee),
    driveUsd: Number(drive),
    isSelfDriven: self === "self",
    best: monthsIn(best),
    shut: shut ? monthsIn(shut) : [],
  };
});

export const reserveAt = (place: Coordinates) => resortAround(place, RESERVES);
