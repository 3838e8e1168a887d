/**
 * Model-written: holiday regions, islands and parks, which GeoNames' list of towns leaves out.
 * A name here outranks any sight or ordinary word of the same spelling, hence "Rioja Region".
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
IT | Piedmont | 44.70 8.03 | TRN MXP | Piemonte, Langhe
IT | Liguria | 44.33 9.21 | GOA | Italian Riviera
IT | Calabria | 38.68 15.90 | SUF
IT | Abruzzo | 42.46 14.21 | PSR FCO
IT | South Tyrol | 46.50 11.35 | VRN INN | Südtirol, Alto Adige
IT | Costa Smeralda | 41.13 9.53 | OLB
IT | Aeolian Islands | 38.47 14.95 | CTA
IT | Cervinia | 45.93 7.63 | TRN MXP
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
ES | Catalonia | 41.39 2.17 | BCN GRO | Catalunya
ES | Basque Country | 43.26 -2.93 | BIO | País Vasco, Euskadi
ES | Galicia | 42.88 -8.54 | SCQ VGO LCG
ES | Asturias | 43.36 -5.85 | OVD
ES | Cantabria | 43.46 -3.81 | SDR BIO
ES | Rioja Region | 42.47 -2.45 | BIO
ES | Costa Dorada | 41.08 1.14 | REU BCN | Costa Daurada
ES | Costa de la Luz | 36.28 -6.09 | XRY SVQ
ES | Balearic Islands | 39.57 2.65 | PMI IBZ MAH | Balearics, Baleares
PT | Algarve | 37.09 -8.25 | FAO
PT | Madeira | 32.65 -16.91 | FNC
PT | Azores | 37.74 -25.67 | PDL | Açores
PT | Douro Valley | 41.19 -7.55 | OPO | Douro
PT | Alentejo | 38.57 -7.91 | LIS
PT | Porto Santo | 33.06 -16.34 | PXO
PT | São Miguel | 37.74 -25.66 | PDL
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
FR | Champagne Region | 49.04 3.96 | CDG
FR | Languedoc | 43.61 3.88 | MPL CCF
FR | Luberon | 43.91 5.20 | MRS
FR | Camargue | 43.45 4.43 | MPL MRS
FR | Île de Ré | 46.20 -1.37 | LRH NTE BOD
FR | Mont Saint-Michel | 48.62 -1.51 | RNS CDG
FR | Alpe d'Huez | 45.09 6.07 | LYS GNB
FR | La Plagne | 45.51 6.68 | GVA CMF LYS
FR | Les Arcs | 45.57 6.78 | GVA CMF LYS
FR | Avoriaz | 46.19 6.77 | GVA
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
GR | Peloponnese | 37.57 22.80 | ATH KLX
GR | Halkidiki | 40.08 23.45 | SKG | Chalkidiki
GR | Meteora | 39.71 21.63 | SKG
GR | Thassos | 40.78 24.71 | KVA SKG | Thasos
GR | Lesbos | 39.11 26.55 | MJT | Lesvos
GR | Samos | 37.75 26.98 | SMI
GR | Skiathos | 39.16 23.49 | JSI
GR | Skopelos | 39.12 23.73 | JSI
GR | Milos | 36.73 24.45 | MLO
GR | Sifnos | 36.97 24.72 | ATH
GR | Paxos | 39.20 20.19 | CFU | Paxi
MT | Malta | 35.91 14.50 | MLA
MT | Gozo | 36.04 14.24 | MLA
CY | Cyprus | 34.92 33.63 | LCA PFO
HR | Istria | 45.08 13.64 | PUY TRS
HR | Dalmatian Coast | 43.51 16.45 | SPU DBV | Dalmatia
HR | Brač | 43.38 16.55 | SPU
HR | Krk Island | 45.03 14.58 | RJK ZAG
HR | Plitvice Lakes | 44.88 15.62 | ZAG ZAD | Plitvice
SI | Lake Bled | 46.36 14.09 | LJU
AL | Albanian Riviera | 40.10 19.75 | TIA
MK | Lake Ohrid | 41.11 20.80 | OHD SKP
BG | Sunny Beach | 42.69 27.71 | BOJ VAR
CZ | Bohemia | 50.08 14.43 | PRG
CZ | Moravia | 49.20 16.61 | BRQ VIE
DE | Saxony | 51.05 13.74 | DRS LEJ | Sachsen
BE | Flanders | 51.05 3.72 | BRU | Vlaanderen
IT | Lombardy | 45.69 9.67 | BGY MXP LIN | Lombardia
ES | Navarre | 42.82 -1.64 | PNA BIO | Navarra
ES | Aragon | 41.65 -0.88 | ZAZ
FR | Savoy | 45.57 5.92 | LYS GVA | Savoie
RO | Transylvania | 45.65 25.60 | OTP SBZ CLJ
HU | Lake Balaton | 46.96 17.89 | BUD | Balaton
SK | High Tatras | 49.14 20.22 | TAT KRK | Tatras
TR | Cappadocia | 38.64 34.83 | ASR NAV | Kapadokya
TR | Turkish Riviera | 36.89 30.70 | AYT | Turquoise Coast
GB | Lake District | 54.43 -2.96 | MAN NCL
GB | Cotswolds | 51.88 -1.76 | BHX BRS LHR
GB | Cornwall | 50.26 -5.05 | NQY EXT BRS
GB | Peak District | 53.21 -1.68 | MAN EMA
GB | Snowdonia | 53.09 -3.80 | MAN LPL | Eryri
GB | Scottish Highlands | 57.19 -3.83 | INV EDI GLA
GB | Isle of Skye | 57.41 -6.19 | INV GLA | Skye
GB | Isle of Arran | 55.58 -5.15 | GLA | Arran
GB | Isle of Wight | 50.70 -1.29 | SOU LHR
GB | Devon | 50.72 -3.53 | EXT BRS
GB | Dorset | 50.71 -2.44 | BOH SOU BRS | Jurassic Coast
GB | Somerset | 51.21 -2.65 | BRS
GB | Northumberland | 55.41 -1.71 | NCL
GB | Yorkshire | 53.99 -1.54 | LBA MAN
GB | Yorkshire Dales | 54.07 -2.00 | LBA MAN
GB | North York Moors | 54.25 -0.78 | LBA NCL
GB | New Forest | 50.87 -1.58 | SOU BOH LHR
GB | Dartmoor | 50.55 -4.14 | EXT BRS
GB | Norfolk Broads | 52.71 1.41 | NWI STN
GB | Brecon Beacons | 51.95 -3.39 | CWL BRS | Bannau Brycheiniog
GB | Pembrokeshire | 51.67 -4.70 | CWL BRS
GB | Anglesey | 53.26 -4.09 | LPL MAN
GB | Loch Lomond | 56.00 -4.58 | GLA
GB | Glencoe | 56.68 -5.10 | GLA | Glen Coe
GB | Loch Ness | 57.33 -4.48 | INV
GB | Cairngorms | 57.17 -3.82 | INV ABZ EDI
GB | Outer Hebrides | 58.21 -6.39 | SYY | Isle of Lewis
GB | Orkney | 58.98 -2.96 | KOI | Orkney Islands, Orkneys
GB | Shetland | 60.15 -1.15 | LSI | Shetland Islands, Shetlands
IE | Connemara | 53.49 -10.02 | SNN NOC DUB
IE | County Kerry | 52.06 -9.51 | KIR ORK SNN | Ring of Kerry
JE | Jersey | 49.19 -2.11 | JER
GG | Guernsey | 49.46 -2.54 | GCI
IM | Isle of Man | 54.15 -4.48 | IOM
NL | Texel | 53.05 4.80 | AMS
DE | Sylt | 54.91 8.31 | GWT HAM
DE | Black Forest | 48.13 8.23 | BSL STR | Schwarzwald
DE | Bavaria | 48.14 11.57 | MUC NUE | Bayern
DE | Rügen | 54.40 13.61 | BER HAM
DE | Rhine Valley | 50.23 7.59 | FRA CGN
DE | Moselle Valley | 50.15 7.17 | HHN FRA CGN | Moselle, Mosel
DE | Lake Constance | 47.66 9.18 | ZRH FMM | Bodensee
DE | Harz Mountains | 51.84 10.79 | HAJ LEJ | Harz
CH | Swiss Alps | 46.62 8.04 | ZRH GVA
CH | Lake Geneva | 46.46 6.84 | GVA | Lac Léman
CH | Ticino | 46.00 8.95 | MXP ZRH
CH | Wengen | 46.61 7.92 | ZRH BSL
CH | Mürren | 46.56 7.89 | ZRH BSL
AT | Tyrol | 47.27 11.40 | INN MUC | Tirol
AT | Salzkammergut | 47.71 13.62 | SZG
NO | Lofoten | 68.23 14.57 | EVE SVJ LKN | Lofoten Islands
NO | Norwegian Fjords | 60.86 7.11 | BGO | Flåm, Sognefjord
NO | Geiranger | 62.10 7.21 | AES | Geirangerfjord
DK | Bornholm | 55.10 14.70 | RNN
SE | Gotland | 57.64 18.30 | VBY
SE | Abisko | 68.35 18.83 | KRN
FI | Lapland | 66.50 25.73 | RVN KTT
FO | Faroe Islands | 62.01 -6.77 | FAE | Faroes
SJ | Svalbard | 78.22 15.65 | LYR | Spitsbergen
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
US | Death Valley | 36.46 -116.87 | LAS | Death Valley National Park
US | Acadia National Park | 44.39 -68.20 | BGR PWM BOS | Acadia
US | Glacier National Park | 48.50 -113.98 | FCA
US | Arches National Park | 38.57 -109.55 | SLC GJT
US | Bryce Canyon | 37.67 -112.16 | LAS SLC | Bryce Canyon National Park
US | Monument Valley | 36.73 -110.25 | FLG PHX
US | Sequoia National Park | 36.44 -118.90 | FAT LAX
US | Rocky Mountain National Park | 40.38 -105.52 | DEN
US | Olympic National Park | 48.12 -123.43 | SEA
US | Mount Rainier National Park | 46.76 -122.03 | SEA
US | Capitol Reef National Park | 38.30 -111.42 | GJT SLC | Capitol Reef
US | Canyonlands National Park | 38.57 -109.55 | CNY GJT SLC | Canyonlands
US | Badlands National Park | 43.99 -102.24 | RAP
US | Redwood National Park | 41.29 -124.06 | ACV
US | Denali | 63.73 -148.91 | FAI ANC | Denali National Park
US | Black Hills | 43.90 -103.42 | RAP | Mount Rushmore
US | Shenandoah National Park | 38.67 -78.46 | IAD
US | Blue Ridge Mountains | 35.60 -82.55 | AVL CLT
US | New England | 42.36 -71.06 | BOS
US | Hamptons | 40.88 -72.39 | JFK ISP
US | Jersey Shore | 40.22 -74.01 | EWR PHL
US | Adirondacks | 44.28 -73.98 | ALB BTV
US | Catskills | 42.04 -74.12 | ALB EWR
US | Finger Lakes | 42.44 -76.50 | SYR ROC
US | Poconos | 40.99 -75.19 | EWR ABE
US | Berkshires | 42.36 -73.28 | ALB BDL
US | Ozarks | 36.64 -93.22 | SGF XNA
US | Mackinac Island | 45.85 -84.62 | PLN DTW
US | Silicon Valley | 37.39 -122.08 | SJC SFO
US | Molokai | 21.09 -157.02 | MKK
CA | Canadian Rockies | 51.18 -115.57 | YYC
CA | Vancouver Island | 48.43 -123.37 | YYJ YVR
CA | Lake Louise | 51.43 -116.18 | YYC
CA | Okanagan | 49.89 -119.50 | YLW | Okanagan Valley
CA | Cape Breton | 46.10 -60.75 | YHZ YQY | Cape Breton Island
CA | Newfoundland | 47.56 -52.71 | YYT
MX | Riviera Maya | 20.63 -87.08 | CUN
MX | Los Cabos | 22.89 -109.92 | SJD
MX | Huatulco | 15.77 -96.13 | HUX
MX | Cozumel | 20.51 -86.95 | CZM
MX | Yucatán | 20.97 -89.62 | MID CUN | Yucatán Peninsula
MX | Holbox | 21.52 -87.38 | CUN | Isla Holbox
GT | Lake Atitlán | 14.74 -91.16 | GUA | Atitlán
HN | Roatán | 16.30 -86.59 | RTB
BZ | Ambergris Caye | 17.92 -87.96 | BZE
CR | Guanacaste | 10.30 -85.84 | LIR
CR | Manuel Antonio | 9.41 -84.16 | SJO
CR | Monteverde | 10.31 -84.82 | SJO LIR
CR | Arenal | 10.47 -84.64 | SJO LIR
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
BL | St Barts | 17.90 -62.85 | SBH | St Barths
VI | St Thomas | 18.34 -64.93 | STT | US Virgin Islands, USVI
GD | Grenada | 12.02 -61.76 | GND
MQ | Martinique | 14.60 -61.07 | FDF
GP | Guadeloupe | 16.21 -61.49 | PTP
BQ | Bonaire | 12.15 -68.27 | BON
BR | Fernando de Noronha | -3.84 -32.41 | FEN
BR | Pantanal | -16.26 -56.62 | CGB
EC | Galápagos | -0.74 -90.31 | GPS SCY | Galápagos Islands
PE | Sacred Valley | -13.30 -72.12 | CUZ
PE | Machu Picchu | -13.16 -72.53 | CUZ
PE | Lake Titicaca | -15.84 -70.02 | JUL | Titicaca
PE | Aguas Calientes | -13.15 -72.52 | CUZ
AR | Patagonia | -50.34 -72.27 | FTE
AR | Iguazú Falls | -25.60 -54.57 | IGR IGU | Iguazu
CL | Easter Island | -27.15 -109.43 | IPC | Rapa Nui
CL | Atacama Desert | -22.91 -68.20 | CJC | Atacama
CL | Torres del Paine | -51.73 -72.51 | PNT PUQ
TZ | Zanzibar | -6.16 39.19 | ZNZ | Stone Town
TZ | Serengeti | -2.44 34.82 | JRO
TZ | Kilimanjaro | -3.35 37.34 | JRO | Mount Kilimanjaro
KE | Maasai Mara | -1.49 35.14 | NBO | Masai Mara
KE | Diani Beach | -4.30 39.58 | MBA | Diani
ZA | Kruger National Park | -24.99 31.59 | MQP JNB | Kruger
ZA | Garden Route | -34.04 23.05 | GRJ
ZA | Tsitsikamma National Park | -33.97 23.89 | PLZ GRJ | Tsitsikamma
BW | Okavango Delta | -19.28 22.90 | MUB | Okavango
NA | Etosha | -19.18 15.92 | WDH | Etosha National Park
NA | Sossusvlei | -24.49 15.80 | WDH
MU | Mauritius | -20.01 57.58 | MRU
RE | Réunion Island | -21.05 55.23 | RUN
SC | Seychelles | -4.62 55.43 | SEZ
CV | Cape Verde | 16.60 -22.90 | SID BVC | Cabo Verde
CV | Sal Island | 16.60 -22.91 | SID | Ilha do Sal
MA | Merzouga | 31.10 -4.01 | ERH RAK | Sahara, Sahara Desert
MA | High Atlas | 31.14 -7.92 | RAK
TN | Djerba | 33.87 10.86 | DJE
SA | AlUla | 26.61 37.92 | ULH | Al Ula
JO | Petra | 30.32 35.48 | AMM AQJ
JO | Wadi Rum | 29.58 35.42 | AQJ AMM
JO | Dead Sea | 31.72 35.59 | AMM
MV | Maldives | 4.18 73.51 | MLE
MM | Bagan | 21.17 94.86 | MDL RGN
LK | Mirissa | 5.95 80.46 | CMB
IN | Goa | 15.52 73.77 | GOI GOX
IN | Kerala | 9.97 76.24 | COK TRV
IN | Rajasthan | 26.91 75.79 | JAI DEL
IN | Ladakh | 34.16 77.58 | IXL
IN | Andaman Islands | 11.62 92.73 | IXZ | Andamans
ID | Bali | -8.69 115.17 | DPS
ID | Komodo | -8.50 119.89 | LBJ
ID | Nusa Penida | -8.69 115.52 | DPS
ID | Lombok | -8.49 116.04 | LOP
ID | Gili Islands | -8.35 116.04 | LOP DPS | Gilis
ID | Nusa Lembongan | -8.68 115.45 | DPS
ID | Canggu | -8.65 115.14 | DPS
ID | Seminyak | -8.69 115.16 | DPS
TH | Koh Samui | 9.53 100.06 | USM | Ko Samui, Samui
TH | Koh Phi Phi | 7.74 98.77 | HKT KBV | Phi Phi, Phi Phi Islands
TH | Khao Lak | 8.65 98.25 | HKT
TH | Koh Chang | 12.10 102.27 | TDX BKK | Ko Chang
TH | Ao Nang | 8.03 98.82 | KBV HKT | Railay
MY | Langkawi | 6.29 99.73 | LGK
MY | Penang | 5.42 100.33 | PEN
MY | Cameron Highlands | 4.47 101.38 | KUL
MY | Sabah | 5.98 116.07 | BKI | Borneo
PH | Palawan | 9.74 118.74 | PPS
PH | Boracay | 11.96 121.93 | MPH KLO
PH | Bohol | 9.58 123.77 | TAG CEB
PH | Siargao | 9.78 126.16 | IAO
VN | Ha Long Bay | 20.95 107.05 | HAN HPH | Halong Bay
VN | Phu Quoc | 10.22 103.96 | PQC
VN | Mekong Delta | 10.03 105.78 | SGN VCA
KR | Jeju | 33.50 126.53 | CJU | Jeju Island
CN | Hainan | 18.25 109.51 | SYX HAK
CN | Yunnan | 25.04 102.72 | KMG
JP | Okinawa | 26.21 127.68 | OKA
JP | Hokkaido | 43.06 141.35 | CTS
JP | Mount Fuji | 35.50 138.76 | HND NRT
JP | Kyushu | 33.59 130.40 | FUK
JP | Shikoku | 34.34 134.05 | TAK MYJ
JP | Naoshima | 34.46 133.98 | TAK OKJ
JP | Niseko | 42.86 140.70 | CTS
NZ | Waiheke Island | -36.79 175.02 | AKL | Waiheke
NZ | Lake Tekapo | -44.00 170.48 | CHC | Tekapo
NZ | Franz Josef | -43.39 170.18 | HKK CHC | Franz Josef Glacier
NZ | Fox Glacier | -43.46 170.02 | HKK CHC
NZ | Milford Sound | -44.67 167.92 | ZQN
NZ | South Island | -43.53 172.64 | CHC ZQN
NZ | North Island | -36.85 174.76 | AKL WLG
NZ | Bay of Islands | -35.28 174.09 | KKE AKL
NZ | Coromandel | -36.83 175.70 | AKL
NZ | Fiordland | -45.41 167.72 | ZQN IVC
NZ | Mount Cook National Park | -43.735 170.098 | CHC ZQN | Mount Cook, Aoraki
AU | Blue Mountains | -33.71 150.31 | SYD
AU | Hunter Valley | -32.78 151.30 | NTL SYD
AU | Yarra Valley | -37.66 145.51 | MEL
AU | Great Ocean Road | -38.76 143.67 | MEL
AU | Grampians National Park | -37.14 142.52 | MEL | Grampians
AU | Tasmania | -42.88 147.33 | HBA LST | Tassie
AU | Great Barrier Reef | -16.92 145.78 | CNS
AU | Uluru | -25.24 130.99 | AYQ | Ayers Rock
AU | Whitsundays | -20.27 148.72 | PPP HTI
AU | Kangaroo Island | -35.66 137.64 | KGC ADL
AU | Barossa Valley | -34.52 138.96 | ADL | Barossa
AU | Noosa | -26.39 153.09 | MCY BNE
AU | Fraser Island | -25.39 153.03 | HVB BNE | K'gari
AU | Hamilton Island | -20.35 148.95 | HTI
FJ | Fiji | -17.77 177.38 | NAN
PF | Tahiti | -17.54 -149.57 | PPT
PF | Bora Bora | -16.50 -151.74 | BOB
PF | Moorea | -17.49 -149.82 | MOZ PPT
CK | Cook Islands | -21.21 -159.78 | RAR | Rarotonga
GU | Guam | 13.51 144.80 | GUM
`;
