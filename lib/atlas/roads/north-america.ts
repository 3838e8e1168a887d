/** Model-written. `network.ts` gives the format. */

export const WESTERN_BYWAYS = `
Las Vegas 36.17 -115.14 >80 Mesquite 36.81 -114.07 >38 St. George 37.10 -113.58 >22 Hurricane 37.18 -113.29 >32 Springdale 37.19 -113.00 >45 ~Mount Carmel Junction 37.22 -112.68 >45 Hatch 37.65 -112.43 >27 Bryce Canyon City 37.67 -112.16 >58 Escalante 37.77 -111.60 >42 Boulder, Utah 37.91 -111.42 >55 Torrey 38.30 -111.42 >58 Hanksville 38.37 -110.71 >55 Green River 39.00 -110.16 >52 Moab 38.57 -109.55 >58 Monticello 37.87 -109.34 >50 Bluff 37.28 -109.55 >30 Mexican Hat 37.15 -109.87 >28 Monument Valley 37.00 -110.17 >28 Kayenta 36.73 -110.25 >100 Page 36.91 -111.46 >75 Kanab 37.05 -112.53 >20 ~Mount Carmel Junction
Hurricane >65 Kanab >42 Jacob Lake 36.71 -112.22 >60 Grand Canyon North Rim 36.21 -112.06
Jacob Lake >50 Marble Canyon 36.82 -111.64 >45 Page >85 Cameron 35.88 -111.41 >75 Grand Canyon Village 36.05 -112.14 >65 Williams 35.25 -112.19 >35 Flagstaff 35.20 -111.65 >52 Cameron >30 Tuba City 36.13 -111.24 >72 Kayenta >120 Cortez 37.35 -108.59 >55 Durango 37.28 -107.88 >70 Silverton 37.81 -107.66 >45 Ouray 38.02 -107.67 >48 Montrose 38.48 -107.88 >75 Grand Junction 39.06 -108.55
Grand Canyon Village >88 Flagstaff >50 Sedona 34.87 -111.76 >120 Phoenix 33.45 -112.07 >105 Tucson 32.22 -110.97
Flagstaff >135 Phoenix >70 Wickenburg 33.97 -112.73 >125 Kingman 35.19 -114.05 >78 Boulder City 35.98 -114.83 >30 Las Vegas
Williams >42 Seligman 35.33 -112.88 >65 Kingman >60 Needles 34.85 -114.61 >130 Barstow 34.90 -117.02 >115 Los Angeles 34.05 -118.24
Las Vegas >88 Baker 35.27 -116.07 >58 Barstow >70 Mojave 35.05 -118.17 >60 Bakersfield 35.37 -119.02 >115 Los Angeles
Monticello >65 Cortez
St. George >50 Cedar City 37.68 -113.06 >48 Beaver 38.28 -112.64 >50 Fillmore 38.97 -112.32 >90 Provo 40.23 -111.66 >45 Salt Lake City 40.76 -111.89
Hurricane >40 Cedar City >65 Panguitch 37.82 -112.44 >28 Bryce Canyon City >105 Loa 38.40 -111.64 >20 Torrey
Beaver >52 Panguitch
Beaver >55 Richfield 38.77 -112.08 >110 Green River >90 Grand Junction >85 Glenwood Springs 39.55 -107.32 >60 Vail 39.64 -106.37 >32 Frisco 39.57 -106.10 >75 Denver 39.74 -104.99
Loa >55 Richfield >115 Provo >80 Price 39.60 -110.81 >62 Green River
Moab >105 Grand Junction
Glenwood Springs >55 Aspen 39.19 -106.82
Denver >85 Estes Park 40.38 -105.52
Las Vegas >70 Pahrump 36.21 -115.98 >65 Furnace Creek 36.46 -116.87 >110 Lone Pine 36.61 -118.06 >60 Bishop 37.36 -118.40 >45 Mammoth Lakes 37.65 -118.97 >32 Lee Vining 37.96 -119.12 >140 South Lake Tahoe 38.94 -119.98 >115 Sacramento 38.58 -121.49 >90 San Francisco 37.77 -122.42
Mojave >110 Lone Pine
Lee Vining >125 [6-10] Yosemite Valley 37.74 -119.59 >65 Mariposa 37.49 -119.97 >45 Merced 37.30 -120.48 >135 San Francisco
Yosemite Valley >80 Oakhurst 37.33 -119.65 >55 Fresno 36.74 -119.79 >105 Bakersfield
Merced >58 Fresno >80 Three Rivers 36.44 -118.90 >60 Giant Forest 36.57 -118.77 >105 Fresno
Three Rivers >95 Bakersfield
Sacramento >110 Merced >125 Monterey 36.60 -121.89
San Francisco >40 Half Moon Bay 37.46 -122.43 >62 Santa Cruz 36.97 -122.03 >50 Monterey >50 Big Sur 36.27 -121.81 >115 San Simeon 35.61 -121.14 >12 Cambria 35.56 -121.08 >42 San Luis Obispo 35.28 -120.66 >100 Santa Barbara 34.42 -119.70 >75 Malibu 34.03 -118.78 >45 Los Angeles >65 Laguna Beach 33.54 -117.78 >75 San Diego 32.72 -117.16
San Francisco >55 San Jose 37.34 -121.89 >72 Monterey
San Diego >135 Palm Springs 33.83 -116.55 >45 Joshua Tree 34.13 -116.31 >190 Las Vegas
Los Angeles >115 Palm Springs >115 Blythe 33.61 -114.60 >135 Phoenix >165 Yuma 32.69 -114.63 >160 San Diego >165 Barstow
Joshua Tree >145 Needles
San Francisco >65 Santa Rosa 38.44 -122.71 >125 Mendocino 39.31 -123.80 >180 Eureka 40.80 -124.16 >95 Crescent City 41.76 -124.20 >135 Bandon 43.12 -124.41 >95 Florence, Oregon 43.98 -124.10 >70 Newport 44.64 -124.05 >150 Cannon Beach 45.89 -123.96 >90 Portland 45.52 -122.68
Salt Lake City >145 Pocatello 42.87 -112.45 >48 Idaho Falls 43.49 -112.03 >110 West Yellowstone 44.66 -111.10 >50 Old Faithful 44.46 -110.83 >85 Colter Bay 43.90 -110.64 >58 Jackson 43.48 -110.76 >110 Idaho Falls
Salt Lake City >155 Montpelier 42.32 -111.30 >135 Jackson >190 Rock Springs 41.59 -109.20
West Yellowstone >65 Canyon Village 44.73 -110.49 >70 Gardiner 45.03 -110.71 >85 Bozeman 45.68 -111.04 >105 West Yellowstone
Old Faithful >80 Canyon Village >150 Cody 44.53 -109.06 >170 Sheridan 44.80 -106.96
Bozeman >95 Helena 46.59 -112.04 >210 West Glacier 48.50 -113.98 >155 Missoula 46.87 -113.99
Calgary 51.05 -114.07 >68 Canmore 51.09 -115.36 >20 Banff 51.18 -115.57 >40 Lake Louise 51.43 -116.18 >65 Saskatchewan River Crossing 51.97 -116.74 >45 ~Columbia Icefield 52.22 -117.22 >85 Jasper 52.87 -118.08 >55 Hinton 53.40 -117.58 >175 Edmonton 53.55 -113.49 >180 Calgary
Lake Louise >62 Golden 51.30 -116.96 >105 Revelstoke 51.00 -118.20 >75 Salmon Arm 50.70 -119.28 >78 Kamloops 50.67 -120.33 >125 Hope 49.38 -121.44 >100 Vancouver 49.28 -123.12 >58 Squamish 49.70 -123.16 >45 Whistler 50.12 -122.95 >120 Lillooet 50.69 -121.94 >125 Kamloops >85 Clearwater 51.65 -120.03 >130 Valemount 52.83 -119.26 >82 Jasper
Salmon Arm >90 Kelowna 49.89 -119.50 >150 Hope
`;

export const AMERICAN_HIGHWAYS = `
Vancouver >135 Seattle 47.61 -122.33 >175 Portland >110 Eugene 44.05 -123.09 >160 Medford 42.33 -122.87 >145 Redding 40.59 -122.39 >145 Sacramento >125 Reno 39.53 -119.81 >145 Winnemucca 40.97 -117.74 >108 Elko 40.83 -115.76 >195 Salt Lake City >165 Rock Springs >95 Rawlins 41.79 -107.24 >90 Laramie 41.31 -105.59 >50 Cheyenne 41.14 -104.82 >190 North Platte 41.12 -100.77 >85 Kearney 40.70 -99.08 >115 Lincoln 40.81 -96.70 >55 Omaha 41.26 -95.93 >125 Des Moines 41.59 -93.62 >150 Davenport 41.52 -90.58 >165 Chicago 41.88 -87.63
San Francisco >190 Kettleman City 36.01 -119.96 >170 Los Angeles
Portland >195 Pendleton 45.67 -118.79 >205 Boise 43.62 -116.20 >115 Twin Falls 42.56 -114.46 >190 Salt Lake City
Seattle >105 Ellensburg 47.00 -120.55 >155 Spokane 47.66 -117.43 >180 Missoula >180 Bozeman >125 Billings 45.78 -108.50 >115 Sheridan >90 Gillette 44.29 -105.50 >120 Rapid City 44.08 -103.23 >48 Wall 43.99 -102.24 >135 Chamberlain 43.81 -99.33 >120 Sioux Falls 43.55 -96.73 >155 Albert Lea 43.65 -93.37 >115 La Crosse 43.80 -91.24 >130 Madison 43.07 -89.40 >150 Chicago
Madison >245 Minneapolis 44.98 -93.27 >215 Sioux Falls
Cheyenne >95 Denver >68 Colorado Springs 38.83 -104.82 >120 Trinidad 37.17 -104.50 >170 Santa Fe 35.69 -105.94 >60 Albuquerque 35.08 -106.65
North Platte >225 Denver >205 Colby 39.40 -101.05 >170 Salina 38.84 -97.61 >155 Kansas City 39.10 -94.58 >225 St. Louis 38.63 -90.20
Chicago >185 Springfield, Illinois 39.80 -89.65 >92 St. Louis >100 Rolla 37.95 -91.77 >100 Springfield, Missouri 37.21 -93.29 >68 Joplin 37.08 -94.51 >100 Tulsa 36.15 -95.99 >95 Oklahoma City 35.47 -97.52 >100 Elk City 35.41 -99.40 >130 Amarillo 35.22 -101.83 >98 Tucumcari 35.17 -103.72 >52 Santa Rosa, New Mexico 34.94 -104.68 >105 Albuquerque >125 Gallup 35.53 -108.74 >85 Holbrook 34.90 -110.16 >32 Winslow 35.02 -110.70 >52 Flagstaff
Santa Rosa, New Mexico >105 Santa Fe
Oklahoma City >190 Dallas 32.78 -96.80 >180 Austin 30.27 -97.74 >80 San Antonio 29.42 -98.49 >180 Houston 29.76 -95.37 >200 Lafayette 30.22 -92.02 >130 New Orleans 29.95 -90.07 >175 Jackson, Mississippi 32.30 -90.18 >185 Memphis 35.15 -90.05 >190 Nashville 36.16 -86.78 >165 Knoxville 35.96 -83.92 >115 Asheville 35.60 -82.55
Boston 42.36 -71.06 >135 New Haven 41.31 -72.93 >100 New York 40.71 -74.01 >115 Philadelphia 39.95 -75.17 >110 Baltimore 39.29 -76.61 >55 Washington 38.91 -77.04 >115 Richmond 37.54 -77.44 >185 Fayetteville 35.05 -78.88 >80 Florence, South Carolina 34.20 -79.76 >160 Savannah 32.08 -81.09 >125 Jacksonville 30.33 -81.66 >42 St. Augustine 29.90 -81.31 >105 Orlando 28.54 -81.38 >155 West Palm Beach 26.72 -80.05 >70 Miami 25.76 -80.19 >75 Key Largo 25.09 -80.45 >25 Islamorada 24.92 -80.63 >42 Marathon 24.71 -81.09 >68 Key West 24.56 -81.78
Florence, South Carolina >125 Charleston 32.78 -79.93 >125 Savannah
Boston >110 Portland, Maine 43.66 -70.26 >100 Camden 44.21 -69.07 >105 Bar Harbor 44.39 -68.20
Portland, Maine >175 Bar Harbor
`;
