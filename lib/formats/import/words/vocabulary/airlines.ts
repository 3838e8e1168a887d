import { once } from "@/lib/trip/basics/once";
import { phraseFinder } from "../phrases";

/** Model-written. Each airline's two-letter code, its three-letter one, and what confirmations call it. */
const AIRLINES =
  `AA AAL American Airlines, American; AS ASA Alaska Airlines, Alaska; B6 JBU JetBlue; DL DAL Delta Air Lines, Delta; F9 FFT Frontier Airlines, Frontier; G4 AAY Allegiant;
  HA HAL Hawaiian Airlines, Hawaiian; NK NKS Spirit Airlines, Spirit; UA UAL United Airlines, United; WN SWA Southwest Airlines, Southwest; SY SCX Sun Country; MX MXY Breeze Airways; AC ACA Air Canada;
  WS WJA WestJet; PD POE Porter Airlines, Porter; TS TSC Air Transat; AM AMX Aeroméxico; Y4 VOI Volaris; VB VIV Viva Aerobus; CM CMP Copa Airlines, Copa; AV AVA Avianca; LA LAN LATAM Airlines, LATAM;
  G3 GLO GOL; AD AZU Azul; AR ARG Aerolíneas Argentinas; H2 SKU Sky Airline; JA JAT JetSMART; BA BAW British Airways; VS VIR Virgin Atlantic; U2 EZY easyJet; LS EXS Jet2; BY TOM TUI Airways;
  LM LOG Loganair; FR RYR Ryanair; EI EIN Aer Lingus; AF AFR Air France; TO TVF Transavia France; HV TRA Transavia; KL KLM KLM; SN BEL Brussels Airlines; LG LGL Luxair; LH DLH Lufthansa; EW EWG Eurowings;
  DE CFG Condor; LX SWR Swiss; WK EDW Edelweiss; OS AUA Austrian Airlines, Austrian; IB IBE Iberia; I2 IBS Iberia Express; VY VLG Vueling; UX AEA Air Europa; V7 VOE Volotea; NT IBB Binter;
  TP TAP TAP Air Portugal, TAP; AZ ITY ITA Airways; A3 AEE Aegean Airlines, Aegean; GQ SEH Sky Express; SK SAS SAS, Scandinavian Airlines; DY NOZ Norwegian; D8 NSZ Norwegian Air Sweden; WF WIF Widerøe;
  AY FIN Finnair; FI ICE Icelandair; BT BTI airBaltic; LO LOT LOT Polish Airlines; W6 WZZ Wizz Air; W4 WMT Wizz Air Malta; W9 WUK Wizz Air UK; OU CTN Croatia Airlines; JU ASL Air Serbia; RO ROT Tarom;
  TK THY Turkish Airlines; PC PGT Pegasus; XQ SXS SunExpress; EK UAE Emirates; EY ETD Etihad Airways, Etihad; QR QTR Qatar Airways; FZ FDB flydubai; G9 ABY Air Arabia; SV SVA Saudia; WY OMA Oman Air;
  GF GFA Gulf Air; RJ RJA Royal Jordanian; LY ELY El Al; MS MSR EgyptAir; AT RAM Royal Air Maroc; ET ETH Ethiopian Airlines, Ethiopian; KQ KQA Kenya Airways; SA SAA South African Airways; FA SFR FlySafair;
  4Z LNK Airlink; MK MAU Air Mauritius; AI AIC Air India; 6E IGO IndiGo; SG SEJ SpiceJet; UL ALK SriLankan Airlines; SQ SIA Singapore Airlines; TR TGW Scoot; MH MAS Malaysia Airlines; AK AXM AirAsia;
  FD AIQ Thai AirAsia; TG THA Thai Airways; PG BKP Bangkok Airways; VN HVN Vietnam Airlines; VJ VJC Vietjet; GA GIA Garuda Indonesia, Garuda; JT LNI Lion Air; PR PAL Philippine Airlines; 5J CEB Cebu Pacific;
  CX CPA Cathay Pacific; BR EVA EVA Air; CI CAL China Airlines; CA CCA Air China; MU CES China Eastern; CZ CSN China Southern; KE KAL Korean Air; OZ AAR Asiana Airlines, Asiana; 7C JJA Jeju Air;
  JL JAL Japan Airlines, JAL; NH ANA All Nippon Airways, ANA; MM APJ Peach Aviation; QF QFA Qantas; JQ JST Jetstar; VA VOZ Virgin Australia; NZ ANZ Air New Zealand; FJ FJI Fiji Airways`
    .split(/;\s+/)
    .map((entry) => ({ code: entry.slice(0, 2), longCode: entry.slice(3, 6), names: entry.slice(7) }));

const findNames = once(() =>
  phraseFinder(Object.fromEntries(AIRLINES.map(({ code, names }) => [code, names]))),
);

/** The airlines that a plain line names. Each one's `meaning` is its code. */
export const airlinesIn = (plain: string) => findNames()(plain);

/** The two-letter code for either kind of code. */
export const airlineCoded = (written: string) =>
  AIRLINES.find(({ code, longCode }) => written === code || written === longCode)?.code;

/** As a boarding code gives it, so that an email's "EZY0851" and a pass's "U2851" are one flight. */
export const usualFlightNumber = (number: string) =>
  number.replace(
    /^([A-Z]{2,3}|[A-Z]\d|\d[A-Z]) ?0*(?=\d{1,4}$)/,
    (_, airline: string) => airlineCoded(airline) ?? airline,
  );
