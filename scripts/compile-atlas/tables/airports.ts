// Model-written corrections to the airport packages.

/** Listed with scheduled service, but closed, replaced, or used by private aircraft. */
export const NO_AIRLINE_SERVICE = new Set(
  `ALY DSA ETH HRI LGP MJV NAY PFN PNH REP ROV RTW SDV SXF THF TXL ULN
  BED BFI BJC BLD CAT CCR CSL DIJ DSI FRG GCN HHR JCU MBW MCM MHG MRI NCY OLM PDK QQW RKE SQL TEB TIW TKF UST`.split(
    /\s+/,
  ),
);

/** Renamed since the packages were published. An old name that people still use is in `AIRPORT_NAMES`. */
export const RENAMED: Record<string, string> = {
  LAS: "Harry Reid International Airport",
  LIT: "Clinton National Airport",
  SDF: "Louisville Muhammad Ali International Airport",
};

/** Countries with no civil flights when the packages were published, and the airports that travellers use instead. */
export const CLOSED_AIRSPACE: Record<string, string[]> = { UA: ["KRK", "RMO"] };

/** The package counted these while they were shut for the winter. */
export const SEASONAL_TRAFFIC: Record<string, number> = { BOJ: 5000 };

/** Country | city | its airports, best first | its metropolitan code. For cities where size and distance mislead. */
export const CITY_AIRPORTS = `
GB | London | LHR LGW STN LTN LCY | LON
US | New York City | JFK EWR LGA | NYC
US | Washington | DCA IAD BWI | WAS
US | Chicago | ORD MDW | CHI
US | Los Angeles | LAX BUR LGB SNA
US | San Francisco | SFO OAK SJC
US | Detroit | DTW | DTT
US | Dallas | DFW DAL
US | Fort Worth | DFW DAL
US | Miami | MIA FLL
US | Anaheim | SNA LAX LGB
US | Newark | EWR LGA JFK
CA | Toronto | YYZ YTZ | YTO
CA | Montreal | YUL | YMQ
CA | Edmonton | YEG | YEA
CA | Banff | YYC
CA | Whistler | YVR
FR | Paris | CDG ORY BVA | PAR
IT | Rome | FCO CIA | ROM
IT | Milan | MXP LIN BGY | MIL
IT | Florence | FLR PSA BLQ
IT | Positano | NAP
IT | Amalfi | NAP
US | Sedona | PHX FLG
SE | Stockholm | ARN BMA NYO | STO
IS | Reykjavik | KEF RKV | REK
RO | Bucharest | OTP | BUH
RU | Moscow | SVO DME VKO | MOW
CH | Zermatt | GVA ZRH
CH | Interlaken | ZRH BSL GVA
CH | Bern | ZRH BSL
CH | Basel | BSL ZRH | EAP
FR | Chamonix-Mont-Blanc | GVA
FR | Val-d'Isère | GVA CMF LYS
FR | Tignes | GVA CMF LYS
FR | Reims | CDG
ES | Corralejo | FUE
GB | Portree | INV GLA
GB | Whitby | LBA NCL
JM | Ocho Rios | MBJ KIN
MC | Monaco | NCE
AD | Andorra la Vella | BCN TLS
LI | Vaduz | ZRH
VA | Vatican City | FCO CIA
SM | San Marino | RMI BLQ
IL | Jerusalem | TLV
AZ | Baku | GYD | BAK
JP | Tokyo | HND NRT | TYO
JP | Osaka | KIX ITM UKB | OSA
JP | Kyoto | KIX ITM
JP | Nara | KIX ITM
JP | Sapporo | CTS | SPK
KR | Seoul | ICN GMP | SEL
CN | Beijing | PEK PKX | BJS
CN | Xi'an | XIY | SIA
ID | Jakarta | CGK HLP | JKT
BR | Sao Paulo | GRU CGH VCP | SAO
BR | Rio de Janeiro | GIG SDU | RIO
BR | Belo Horizonte | CNF | BHZ
AR | Buenos Aires | EZE AEP | BUE
`;

/** Place | the airports that travellers know by it, where the packages name a suburb or a larger neighbour. */
export const AIRPORT_TOWNS = `
Santorini | JTR
Tenerife | TFS TFN
Lanzarote | ACE
Fuerteventura | FUE
Gran Canaria | LPA
Menorca | MAH
Maui | OGG
Kauai | LIH
Mauritius | MRU
Malta | MLA
Goa | GOI GOX
Koh Samui | USM
Bora Bora | BOB
Oviedo | OVD
Lourdes | LDE
Kobe | UKB
Baltimore | BWI
Oakland | OAK
White Plains | HPN
Basel | BSL
Dallas | DFW
Chongqing | CKG
Charleston | CHS
Raleigh | RDU
St. Petersburg | PIE
Flagstaff | FLG
Phnom Penh | KTI
Arusha | JRO
Portsmouth | PSM
Trenton | TTN
Ontario | ONT
Carlsbad | CLD
Jayapura | DJJ
Langkawi | LGK
Penang | PEN
Lombok | LOP
Boracay | MPH
Seychelles | SEZ
Luanda | NBJ
Bishkek | BSZ
`;

/** Code | the names that it goes by without the word "airport". */
export const AIRPORT_NAMES = `
LHR | Heathrow
LGW | Gatwick
STN | Stansted
LTN | London Luton
LCY | London City
ORD | O'Hare
MDW | Midway
LAS | Harry Reid, McCarran
JFK | John F Kennedy, New York JFK
LGA | LaGuardia, La Guardia, New York LaGuardia
EWR | Newark Liberty, Newark Airport
IAD | Dulles
DCA | Reagan National, Ronald Reagan
BOS | Boston Logan
SEA | Sea-Tac, SeaTac
ATL | Hartsfield, Hartsfield-Jackson
DAL | Love Field
DFW | Dallas Fort Worth
RDU | Raleigh-Durham
MSP | Minneapolis-St Paul
HOU | Houston Hobby
IAH | Bush Intercontinental, Houston Intercontinental
PHX | Sky Harbor
YYZ | Pearson
YTZ | Billy Bishop
CDG | Charles de Gaulle, Roissy
ORY | Orly
AMS | Schiphol
FCO | Fiumicino
CIA | Ciampino
MXP | Malpensa
LIN | Linate
BGY | Orio al Serio
MAD | Barajas
BCN | El Prat
BRU | Zaventem
CPH | Kastrup
ARN | Arlanda
OSL | Gardermoen
KEF | Keflavik
SAW | Sabiha Gökçen
SVO | Sheremetyevo
DME | Domodedovo
TLV | Ben Gurion
HND | Haneda
NRT | Narita
KIX | Kansai
ITM | Itami
ICN | Seoul Incheon
GMP | Gimpo
PVG | Pudong
SHA | Hongqiao
PKX | Daxing
SIN | Changi
BKK | Suvarnabhumi
DMK | Don Mueang
KUL | KLIA
SYD | Kingsford Smith
MEL | Tullamarine
GRU | Guarulhos
CGH | Congonhas
GIG | Galeão
EZE | Ezeiza
AEP | Aeroparque
JNB | OR Tambo
`;
