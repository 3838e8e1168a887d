/**
 * Model-written: holiday regions, islands and parks, which GeoNames' list of towns leaves out.
 * Country | name | where a visitor would stay | airports, best first | other names.
 */
export const REGIONS = `
IT | Sicily | 37.50 15.09 | CTA PMO | Sicilia
IT | Sardinia | 39.22 9.12 | CAG OLB AHO | Sardegna
IT | Tuscany | 43.47 11.29 | FLR PSA | Toscana, Chianti
IT | Umbria | 43.11 12.39 | PEG FCO
IT | Puglia | 40.79 17.24 | BRI BDS | Apulia
IT | Amalfi Coast | 40.63 14.60 | NAP | Costiera Amalfitana
IT | Cinque Terre | 44.13 9.69 | PSA GOA
IT | Lake Como | 45.98 9.26 | MXP LIN BGY | Lago di Como
IT | Lake Garda | 45.50 10.61 | VRN BGY | Lago di Garda
IT | Lake Maggiore | 45.88 8.54 | MXP
IT | Dolomites | 46.54 12.13 | VCE VRN INN | Dolomiti
IT | Elba | 42.81 10.31 | PSA | Isola d'Elba
IT | Capri | 40.55 14.24 | NAP
ES | Mallorca | 39.57 2.66 | PMI | Majorca
ES | Menorca | 39.89 4.26 | MAH | Minorca
ES | Ibiza | 38.91 1.43 | IBZ | Eivissa
ES | Tenerife | 28.08 -16.73 | TFS TFN
ES | Gran Canaria | 27.76 -15.58 | LPA
ES | Lanzarote | 28.92 -13.66 | ACE
ES | Fuerteventura | 28.73 -13.87 | FUE
ES | La Gomera | 28.09 -17.11 | TFS
ES | Formentera | 38.71 1.43 | IBZ
ES | La Palma | 28.68 -17.76 | SPC
ES | Canary Islands | 28.29 -16.63 | TFS LPA ACE FUE | Canaries, Canarias
ES | Costa del Sol | 36.54 -4.62 | AGP
ES | Costa Brava | 41.85 3.13 | GRO BCN
ES | Costa Blanca | 38.54 -0.12 | ALC
ES | Andalusia | 37.38 -5.98 | SVQ AGP | Andalucía
PT | Algarve | 37.09 -8.25 | FAO
PT | Madeira | 32.65 -16.91 | FNC
PT | Azores | 37.74 -25.67 | PDL | Açores
PT | Douro Valley | 41.19 -7.55 | OPO | Douro
FR | Provence | 43.53 5.44 | MRS
FR | French Riviera | 43.58 7.12 | NCE | Côte d'Azur, South of France
FR | Corsica | 41.93 8.74 | AJA BIA FSC | Corse
FR | Normandy | 49.28 -0.70 | CDG ORY CFR | Normandie
FR | Brittany | 48.11 -1.68 | RNS NTE BES | Bretagne
FR | Loire Valley | 47.41 0.98 | ORY CDG TUF
FR | Disneyland Paris | 48.87 2.78 | CDG ORY | Euro Disney
FR | Dordogne | 44.89 1.22 | BOD EGC
FR | Alsace | 48.08 7.36 | BSL SXB
FR | Burgundy | 47.02 4.84 | LYS | Bourgogne
FR | French Alps | 45.92 6.87 | GVA LYS
GR | Crete | 35.34 25.14 | HER CHQ | Kriti
GR | Corfu | 39.62 19.92 | CFU | Kerkyra
GR | Rhodes | 36.44 28.22 | RHO | Rodos
GR | Santorini | 36.42 25.43 | JTR | Thira
GR | Mykonos | 37.45 25.33 | JMK
GR | Naxos | 37.10 25.38 | JNX
GR | Paros | 37.08 25.15 | PAS
GR | Hydra | 37.35 23.465 | ATH | Ydra
GR | Kos | 36.89 27.29 | KGS
GR | Zakynthos | 37.78 20.90 | ZTH | Zante
GR | Kefalonia | 38.18 20.49 | EFL | Cephalonia
MT | Malta | 35.91 14.50 | MLA
MT | Gozo | 36.04 14.24 | MLA
CY | Cyprus | 34.92 33.63 | LCA PFO
HR | Istria | 45.08 13.64 | PUY TRS
HR | Dalmatian Coast | 43.51 16.45 | SPU DBV | Dalmatia
SI | Lake Bled | 46.36 14.09 | LJU
TR | Cappadocia | 38.64 34.83 | ASR NAV | Kapadokya
GB | Lake District | 54.43 -2.96 | MAN NCL
GB | Cotswolds | 51.88 -1.76 | BHX BRS LHR
GB | Cornwall | 50.26 -5.05 | NQY EXT BRS
GB | Peak District | 53.21 -1.68 | MAN EMA
GB | Snowdonia | 53.09 -3.80 | MAN LPL | Eryri
GB | Scottish Highlands | 57.19 -3.83 | INV EDI GLA
GB | Isle of Skye | 57.41 -6.19 | INV GLA | Skye
GB | Isle of Arran | 55.58 -5.15 | GLA | Arran
GB | Isle of Wight | 50.70 -1.29 | SOU LHR
JE | Jersey | 49.19 -2.11 | JER
GG | Guernsey | 49.46 -2.54 | GCI
IM | Isle of Man | 54.15 -4.48 | IOM
NL | Texel | 53.05 4.80 | AMS
DE | Sylt | 54.91 8.31 | GWT HAM
DE | Black Forest | 48.13 8.23 | BSL STR | Schwarzwald
DE | Bavaria | 48.14 11.57 | MUC NUE | Bayern
CH | Swiss Alps | 46.62 8.04 | ZRH GVA
AT | Tyrol | 47.27 11.40 | INN MUC | Tirol
NO | Lofoten | 68.23 14.57 | EVE SVJ LKN | Lofoten Islands
FI | Lapland | 66.50 25.73 | RVN KTT
FO | Faroe Islands | 62.01 -6.77 | FAE | Faroes
US | Hawaii | 21.28 -157.83 | HNL | Hawai'i, Oahu
US | Maui | 20.76 -156.45 | OGG
US | Kauai | 22.08 -159.32 | LIH
US | Big Island | 19.64 -155.99 | KOA ITO | Kona
US | Yosemite | 37.75 -119.59 | FAT SFO | Yosemite National Park
US | Yellowstone | 44.66 -111.10 | BZN JAC | Yellowstone National Park
US | Grand Canyon | 36.05 -112.14 | PHX LAS FLG | Grand Canyon National Park
US | Zion National Park | 37.19 -113.00 | LAS SGU
US | Jackson Hole | 43.48 -110.76 | JAC | Grand Teton
US | Lake Tahoe | 38.94 -119.98 | RNO SMF | Tahoe
US | Napa Valley | 38.40 -122.36 | SFO OAK SMF
US | Big Sur | 36.27 -121.81 | MRY SJC SFO
US | Florida Keys | 24.71 -81.09 | EYW MIA
US | Cape Cod | 41.65 -70.29 | BOS PVD
US | Martha's Vineyard | 41.39 -70.52 | MVY BOS
US | Outer Banks | 36.03 -75.68 | ORF
US | Great Smoky Mountains | 35.71 -83.51 | TYS | Smoky Mountains, Smokies
US | Walt Disney World | 28.39 -81.56 | MCO | Disney World, Disneyworld
CA | Canadian Rockies | 51.18 -115.57 | YYC
CA | Vancouver Island | 48.43 -123.37 | YYJ YVR
MX | Riviera Maya | 20.63 -87.08 | CUN
MX | Los Cabos | 22.89 -109.92 | SJD
MX | Huatulco | 15.77 -96.13 | HUX
MX | Cozumel | 20.51 -86.95 | CZM
PR | Puerto Rico | 18.46 -66.11 | SJU
BB | Barbados | 13.08 -59.59 | BGI
AW | Aruba | 12.57 -70.04 | AUA
CW | Curaçao | 12.11 -68.93 | CUR
LC | Saint Lucia | 14.07 -60.95 | UVF SLU
AG | Antigua | 17.12 -61.84 | ANU
BS | Bahamas | 25.08 -77.34 | NAS
BM | Bermuda | 32.29 -64.78 | BDA
JM | Jamaica | 18.48 -77.92 | MBJ KIN
KY | Cayman Islands | 19.33 -81.38 | GCM | Grand Cayman
TC | Turks and Caicos | 21.79 -72.18 | PLS
SX | Sint Maarten | 18.03 -63.05 | SXM | St Maarten
BR | Fernando de Noronha | -3.84 -32.41 | FEN
EC | Galápagos | -0.74 -90.31 | GPS SCY | Galápagos Islands
PE | Sacred Valley | -13.30 -72.12 | CUZ
PE | Machu Picchu | -13.16 -72.53 | CUZ
AR | Patagonia | -50.34 -72.27 | FTE
AR | Iguazú Falls | -25.60 -54.57 | IGR IGU | Iguazu
CL | Easter Island | -27.15 -109.43 | IPC | Rapa Nui
TZ | Zanzibar | -6.16 39.19 | ZNZ
TZ | Serengeti | -2.44 34.82 | JRO
KE | Maasai Mara | -1.49 35.14 | NBO | Masai Mara
ZA | Kruger National Park | -24.99 31.59 | MQP JNB | Kruger
ZA | Garden Route | -34.04 23.05 | GRJ
MU | Mauritius | -20.01 57.58 | MRU
SC | Seychelles | -4.62 55.43 | SEZ
CV | Cape Verde | 16.60 -22.90 | SID BVC | Cabo Verde
JO | Petra | 30.32 35.48 | AMM AQJ
MV | Maldives | 4.18 73.51 | MLE
IN | Goa | 15.52 73.77 | GOI GOX
IN | Kerala | 9.97 76.24 | COK TRV
ID | Bali | -8.69 115.17 | DPS
ID | Komodo | -8.50 119.89 | LBJ
ID | Nusa Penida | -8.69 115.52 | DPS
ID | Lombok | -8.49 116.04 | LOP
TH | Koh Samui | 9.53 100.06 | USM | Ko Samui, Samui
TH | Koh Phi Phi | 7.74 98.77 | HKT KBV | Phi Phi, Phi Phi Islands
MY | Langkawi | 6.29 99.73 | LGK
MY | Penang | 5.42 100.33 | PEN
PH | Palawan | 9.74 118.74 | PPS
PH | Boracay | 11.96 121.93 | MPH KLO
VN | Ha Long Bay | 20.95 107.05 | HAN HPH | Halong Bay
VN | Phu Quoc | 10.22 103.96 | PQC
KR | Jeju | 33.50 126.53 | CJU | Jeju Island
JP | Okinawa | 26.21 127.68 | OKA
JP | Hokkaido | 43.06 141.35 | CTS
JP | Mount Fuji | 35.50 138.76 | HND NRT
NZ | Waiheke Island | -36.79 175.02 | AKL | Waiheke
NZ | Milford Sound | -44.67 167.92 | ZQN
AU | Blue Mountains | -33.71 150.31 | SYD
AU | Hunter Valley | -32.78 151.30 | NTL SYD
AU | Yarra Valley | -37.66 145.51 | MEL
AU | Great Ocean Road | -38.76 143.67 | MEL
AU | Tasmania | -42.88 147.33 | HBA LST
AU | Great Barrier Reef | -16.92 145.78 | CNS
AU | Uluru | -25.24 130.99 | AYQ | Ayers Rock
AU | Whitsundays | -20.27 148.72 | PPP HTI
FJ | Fiji | -17.77 177.38 | NAN
PF | Tahiti | -17.54 -149.57 | PPT
PF | Bora Bora | -16.50 -151.74 | BOB
CK | Cook Islands | -21.21 -159.78 | RAR | Rarotonga
`;
