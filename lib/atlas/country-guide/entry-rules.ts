import type { Link } from "@/lib/trip/basics/values";

/** Model-written, for a short holiday on an ordinary passport. A pair that is not listed is unknown. */
export const RULES_DATE = "mid-2025";

const EU = "EU AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK";
const EFTA = "CH IS LI NO";
const SCHENGEN = `AT BE BG CZ DE DK EE ES FI FR GR HR HU IT LT LU LV MT NL PL PT RO SE SI SK ${EFTA}`;
const WESTERN_EU = "AT BE DE DK ES FI FR IT NL SE";
const ANGLO = "US GB CA AU NZ";

const VISA = "A visa is needed before you travel.";
const free = (time: string) => `No visa is needed for up to ${time}.`;

type Rules = { to: string; official?: string; hints: [passports: string, hint: string][] };

// prettier-ignore
const RULES: Rules[] = [
  { to: SCHENGEN, official: "https://home-affairs.ec.europa.eu/policies/schengen/visa-policy_en", hints: [
    [`${EU} ${EFTA}`, "No visa is needed: a passport or a national identity card is enough."],
    [`${ANGLO} JP KR SG MY IL AE BR MX AR CL CO PE`, "No visa is needed for 90 days in any 180 across the Schengen area. An online authorisation, ETIAS, was planned from late 2026."],
    ["IN CN PK BD LK NP PH ID TH VN NG GH KE ZA EG MA TR SA IR RU", "A Schengen visa is needed before you travel. Apply to the country where you stay longest, well ahead."],
  ] },
  { to: "GB", official: "https://www.gov.uk/check-uk-visa", hints: [
    ["IE", "No visa or authorisation is needed."],
    ["EU", "No visa is needed, but all except Irish citizens need an electronic travel authorisation (ETA)."],
    [`${EU} ${EFTA} US CA AU NZ JP KR SG MY IL AE BR MX AR CL`, "No visa is needed for up to six months, but an electronic travel authorisation (ETA) is."],
    ["IN CN PK BD LK NP PH ID TH VN NG GH KE ZA EG MA TR IR RU CO", VISA],
  ] },
  { to: "IE", hints: [[`${EU} ${EFTA} GB`, "No visa is needed."], ["US CA AU NZ JP KR SG", free("90 days")], ["IN CN PK NG PH ZA", VISA]] },
  { to: "US", official: "https://travel.state.gov/content/travel/en/us-visas/tourism-visit.html", hints: [
    ["CA", "No visa or ESTA is needed for a holiday."],
    [`${WESTERN_EU} ${EFTA} IE PT GR PL CZ GB AU NZ JP KR SG TW CL`, "An approved ESTA is needed, for up to 90 days. Past travel to Cuba, Iran and some other countries means a visa instead."],
    ["IN CN PK BD PH ID TH VN MY NG ZA EG TR RU BR MX CO", "A visitor visa is needed before you travel. Interviews can be months away."],
  ] },
  { to: "CA", official: "https://www.canada.ca/en/immigration-refugees-citizenship/services/visit-canada.html", hints: [
    ["US", "No visa or eTA is needed."],
    [`${WESTERN_EU} ${EFTA} IE PT GR PL GB AU NZ JP KR SG`, "No visa is needed, but an eTA is, to arrive by air."],
    ["IN CN PK BD NG ZA VN TR RU", VISA],
  ] },
  { to: "AU", official: "https://immi.homeaffairs.gov.au/", hints: [
    ["NZ", "A visa is normally granted on arrival."],
    [`${EU} ${EFTA} GB`, "A free eVisitor visa is needed before you travel."],
    ["US CA JP KR SG MY", "An Electronic Travel Authority is needed before you travel."],
    ["IN CN PK PH ID VN ZA NG BR", VISA],
  ] },
  { to: "NZ", official: "https://www.immigration.govt.nz/", hints: [
    ["AU", "No visa or NZeTA is needed."],
    [`${EU} ${EFTA} US GB CA JP KR SG`, "No visa is needed, but an NZeTA is, with a visitor levy."],
    ["IN PK PH ZA", VISA],
  ] },
  { to: "JP", official: "https://www.mofa.go.jp/j_info/visit/visa/index.html", hints: [[`${EU} ${EFTA} ${ANGLO} KR SG`, free("90 days")], ["IN CN PK PH VN NG ZA RU", VISA]] },
  { to: "IN", official: "https://indianvisaonline.gov.in/", hints: [[`${EU} ${ANGLO}`, "A visa is needed before you travel, and an e-visa can be had online."]] },
  { to: "VN", official: "https://evisa.gov.vn/", hints: [["GB DE FR IT ES DK SE NO FI JP KR", free("45 days")], ["US CA AU NZ IN IE", "A visa is needed before you travel, and an e-visa can be had online."]] },
  { to: "TH", hints: [[`${WESTERN_EU} ${ANGLO} IE JP`, "No visa is needed for a holiday of up to 30 days. Fill in the digital arrival card first."]] },
  { to: "SG", official: "https://www.ica.gov.sg/", hints: [[`${EU} ${ANGLO} JP KR CN`, "No visa is needed for up to 30 days. Fill in the SG Arrival Card first."], ["IN PK BD NG RU", VISA]] },
  { to: "MY", hints: [[`${WESTERN_EU} ${ANGLO} IE JP KR`, "No visa is needed for up to 90 days. Fill in the digital arrival card first."]] },
  { to: "ID", official: "https://evisa.imigrasi.go.id/", hints: [[`${WESTERN_EU} ${ANGLO} IE IN CN JP KR`, "A 30-day visa is bought on arrival, or online beforehand."]] },
  { to: "KH", hints: [[`${EU} ${ANGLO} IN`, "A 30-day visa is bought on arrival, or online beforehand."]] },
  { to: "NP", hints: [["IN", "No visa is needed."], [`${EU} ${ANGLO}`, "A visa is bought on arrival."]] },
  { to: "TR", official: "https://www.evisa.gov.tr/", hints: [[`${WESTERN_EU} IE US GB CA NZ JP KR`, free("90 days in any 180")], ["IN PK", VISA]] },
  { to: "AE", hints: [[`${EU} ${ANGLO} JP KR`, "No visa need be arranged for up to 30 days."]] },
  { to: "EG", hints: [[`${EU} ${ANGLO}`, "A visa is needed: online beforehand, or on arrival at the main airports."]] },
  { to: "MA ZA", hints: [[`${WESTERN_EU} IE US GB CA AU JP`, free("90 days")]] },
  { to: "KE", hints: [[`${EU} ${ANGLO} IN CN`, "An electronic travel authorisation is needed before you travel."]] },
  { to: "BR", hints: [["US CA AU", "A visa is needed before you travel, and an e-visa can be had online."], [`${EU} GB NZ`, free("90 days")]] },
  { to: "MX CR PE AR", hints: [[`${WESTERN_EU} ${ANGLO} IE JP`, "No visa is needed for a holiday. The length of stay is set at the border."]] },
];

const has = (codes: string, code: string) => codes.split(" ").includes(code);
const rulesFor = (country: string) => RULES.find(({ to }) => has(to, country));

/** Both are ISO codes. The first hint that lists the passport counts. */
export const entryHint = (passport: string, country: string): string | undefined =>
  rulesFor(country)?.hints.find(([passports]) => has(passports, passport))?.[1];

export function officialEntryLink(country: string): Link | undefined {
  const url = rulesFor(country)?.official;
  return url ? { label: `Official rules at ${new URL(url).hostname.replace(/^www\./, "")}`, url } : undefined;
}
