import type { Hop } from "@/lib/trip/trip";
import { codes } from "../codes";

/** Model-written. The quickest usual way from the airports where people change planes to their city's centre, with the wait for it. */
// prettier-ignore
const LINKS: Record<string, [minutes: number, mode: Hop["mode"]]> = {
  IST: [65, "taxi"], SAW: [70, "taxi"], LHR: [45, "train"], LGW: [45, "train"], STN: [60, "train"],
  CDG: [55, "train"], ORY: [40, "transit"], AMS: [25, "train"], FRA: [25, "train"], MUC: [50, "train"],
  ZRH: [20, "train"], GVA: [20, "train"], VIE: [30, "train"], BRU: [30, "train"], CPH: [25, "transit"],
  ARN: [30, "train"], OSL: [30, "train"], HEL: [40, "train"], KEF: [55, "bus"], DUB: [40, "bus"],
  MAD: [40, "transit"], BCN: [40, "bus"], LIS: [30, "transit"], FCO: [50, "train"], MXP: [60, "train"],
  ATH: [55, "transit"], WAW: [35, "train"], BER: [45, "train"], DXB: [30, "transit"], AUH: [35, "taxi"],
  DOH: [25, "taxi"], CAI: [50, "taxi"], CMN: [55, "train"], JNB: [35, "train"], NBO: [40, "taxi"],
  DEL: [45, "transit"], BOM: [60, "taxi"], SIN: [30, "taxi"], KUL: [50, "train"], BKK: [50, "train"],
  HKG: [35, "train"], TPE: [50, "train"], ICN: [65, "train"], HND: [40, "train"], NRT: [75, "train"],
  KIX: [55, "train"], PEK: [55, "train"], PVG: [60, "train"], SYD: [25, "train"], AKL: [40, "taxi"],
  JFK: [65, "transit"], EWR: [55, "train"], LGA: [45, "taxi"], BOS: [25, "transit"], DCA: [25, "transit"],
  IAD: [60, "transit"], ORD: [55, "transit"], ATL: [30, "transit"], MIA: [30, "taxi"], DFW: [35, "taxi"],
  DEN: [50, "train"], LAX: [45, "taxi"], SFO: [40, "transit"], SEA: [50, "transit"], LAS: [20, "taxi"],
  YYZ: [35, "train"], YVR: [35, "transit"], MEX: [40, "taxi"], PTY: [35, "taxi"], BOG: [45, "taxi"],
  LIM: [55, "taxi"], GRU: [60, "taxi"],
};

/** Model-written. Airports whose size or queues make both the way out and the way back in slow. */
export const SLOW_AIRPORTS = codes(
  `IST LHR CDG FRA MAD FCO DXB CAI NBO DEL BOM BKK PEK PVG SYD JFK EWR ORD ATL MIA LAX YYZ MEX BOG GRU`,
);

export function linkFrom(iata: string): Hop | undefined {
  const link = LINKS[iata];
  return link && { minutes: link[0], mode: link[1] };
}
