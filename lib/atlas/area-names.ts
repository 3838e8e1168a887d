/** Model-written: what people call countries and states, besides the names that the data packages give. */

export const COUNTRY_NICKNAMES: Record<string, string[]> = {
  US: ["US", "USA", "America", "United States of America", "the States", "EEUU"],
  GB: ["UK", "GB", "Britain", "Great Britain"],
  NL: ["Holland"],
  AE: ["UAE", "Emirates"],
  NZ: ["NZ"],
  KR: ["Korea"],
  CZ: ["Czech Republic", "Czechia"],
  TR: ["Turkey", "Türkiye"],
  MM: ["Burma"],
  CI: ["Ivory Coast"],
  BA: ["Bosnia"],
  MK: ["Macedonia"],
  SZ: ["Swaziland"],
  TT: ["Trinidad"],
  IE: ["Republic of Ireland", "Eire"],
  CD: ["Congo", "DRC"],
};

/** By country, each state as "CODE Name", with its name as GeoNames has it. */
export const STATES: Record<string, string> = {
  US: "AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado, CT Connecticut, DE Delaware, DC District of Columbia, FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois, IN Indiana, IA Iowa, KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland, MA Massachusetts, MI Michigan, MN Minnesota, MS Mississippi, MO Missouri, MT Montana, NE Nebraska, NV Nevada, NH New Hampshire, NJ New Jersey, NM New Mexico, NY New York, NC North Carolina, ND North Dakota, OH Ohio, OK Oklahoma, OR Oregon, PA Pennsylvania, RI Rhode Island, SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah, VT Vermont, VA Virginia, WA Washington, WV West Virginia, WI Wisconsin, WY Wyoming",
  CA: "AB Alberta, BC British Columbia, MB Manitoba, NB New Brunswick, NL Newfoundland and Labrador, NS Nova Scotia, NT Northwest Territories, NU Nunavut, ON Ontario, PE Prince Edward Island, QC Quebec, SK Saskatchewan, YT Yukon",
  AU: "ACT Australian Capital Territory, NSW New South Wales, NT Northern Territory, QLD Queensland, SA South Australia, TAS Tasmania, VIC Victoria, WA Western Australia",
  GB: "ENG England, SCT Scotland, WLS Wales, NIR Northern Ireland",
};

/** Parts of the world that cut across continents or lie within one. */
export const WORLD_REGIONS: Record<string, string> = {
  Scandinavia: "DK NO SE",
  "Southeast Asia": "BN ID KH LA MM MY PH SG TH TL VN",
  "Middle East": "AE BH EG IL IQ IR JO KW LB OM PS QA SA SY YE",
  "Central America": "BZ CR GT HN NI PA SV",
  Caribbean: "AG AI AW BB BL BQ BS CU CW DM DO GD GP HT JM KN KY LC MF MQ MS PR SX TC TT VC VG VI",
  Balkans: "AL BA BG HR ME MK RS SI XK",
  Baltics: "EE LT LV",
};

/** Famous circuits, each with its country and its other names. Their routes are in `country-guide/`. */
export const CIRCUITS: Record<string, [country: string, ...aliases: string[]]> = {
  "Ring Road": ["IS", "Iceland's ring road", "Iceland ring road", "Icelandic ring road"],
  "Golden Triangle": ["IN", "India's Golden Triangle"],
  "Garden Route": ["ZA"],
  "Mighty Five": [
    "US",
    "Mighty 5",
    "Utah's parks",
    "Utah parks",
    "Utah's national parks",
    "Utah national parks",
  ],
  "Grand Circle": ["US"],
  "Route 66": ["US"],
  "Pacific Coast Highway": ["US", "California coast"],
  "Canadian Rockies": ["CA"],
  "Romantic Road": ["DE"],
  "North Coast 500": ["GB", "NC500", "NC 500"],
  "Wild Atlantic Way": ["IE"],
  "Great Ocean Road": ["AU"],
  "Ring of Kerry": ["IE"],
  "Causeway Coastal Route": ["GB"],
  "Blue Ridge Parkway": ["US"],
  "Icefields Parkway": ["CA"],
  "Mae Hong Son Loop": ["TH"],
};
