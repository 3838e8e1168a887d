/** Model-written. Airports that have more nonstops than their size alone would suggest. */
import { codes } from "../codes";

/** Where an airline gathers its long-haul flights. */
export const GATEWAYS =
  codes(`JFK EWR IAD BOS ORD ATL MIA DFW IAH LAX SFO SEA HNL YYZ YUL YVR MEX CUN PTY BOG LIM GRU GIG
  EZE SCL LHR LGW CDG AMS FRA MUC ZRH MAD BCN LIS FCO MXP VIE BRU CPH HEL WAW DUB KEF IST SVO DXB DOH AUH JED TLV CAI CMN
  ADD NBO JNB CPT MRU DEL BOM MLE SIN BKK KUL CGK DPS MNL SGN HAN HKG TPE PEK PVG CAN ICN NRT HND KIX SYD MEL BNE PER AKL NAN PPT`);

/** Where the north flies for its holidays, also from small airports. */
export const SUN_AIRPORTS =
  codes(`PMI IBZ MAH AGP ALC TFS LPA ACE FUE FAO FNC HER CHQ RHO KGS CFU ZTH JTR JMK LCA PFO AYT
  DLM BJV HRG SSH RMF DJE NBE AGA RAK MLA DBV SPU BOJ VAR OLB CTA CUN PUJ MBJ VRA PVR SJD NAS AUA MCO LAS FLL RSW`);

/** A city's second airport, from which little or nothing is flown abroad. */
export const DOMESTIC_ONLY = codes("ITM NKM OKD UKB CGH SDU PLU EOH ARK SEU WIL");
