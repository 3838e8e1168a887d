/** Model-written. `network.ts` gives the format. */

export const EUROPEAN_BYWAYS = `
Keflavík 64.00 -22.56 >45 Reykjavík 64.15 -21.94 >52 Selfoss 63.93 -21.00 >42 Hvolsvöllur 63.75 -20.22 >40 Skógar 63.53 -19.51 >28 Vík 63.42 -19.01 >55 Kirkjubæjarklaustur 63.79 -18.06 >52 Skaftafell 64.01 -16.97 >45 ~Jökulsárlón 64.05 -16.18 >62 Höfn 64.25 -15.21 >85 Djúpivogur 64.66 -14.28 >125 Egilsstaðir 65.27 -14.39 >125 Reykjahlíð 65.64 -16.91 >68 Akureyri 65.68 -18.09 >110 Blönduós 65.66 -20.28 >125 Borgarnes 64.54 -21.92 >62 Reykjavík
Borgarnes >78 Grundarfjörður 64.92 -23.26
Reykjahlíð >45 Húsavík 66.04 -17.34 >60 Akureyri
Edinburgh 55.95 -3.19 >58 Perth 56.40 -3.43 >35 Pitlochry 56.70 -3.73 >68 Aviemore 57.19 -3.83 >40 Inverness 57.48 -4.22 >55 Dornoch 57.88 -4.03 >85 Wick 58.44 -3.09 >27 John o' Groats 58.64 -3.07 >32 Thurso 58.59 -3.52 >70 Tongue 58.48 -4.42 >60 Durness 58.57 -4.75 >45 Scourie 58.35 -5.15 >65 Ullapool 57.90 -5.16 >85 Gairloch 57.73 -5.69 >58 Torridon 57.55 -5.51 >75 Applecross 57.43 -5.81 >45 Lochcarron 57.40 -5.50 >42 Kyle of Lochalsh 57.28 -5.71 >50 Portree 57.41 -6.19
Ullapool >80 Inverness >55 Fort Augustus 57.14 -4.68 >48 Fort William 56.82 -5.11 >28 Glencoe 56.68 -5.10 >45 Tyndrum 56.44 -4.71 >50 Luss 56.10 -4.64 >42 Glasgow 55.86 -4.25 >62 Edinburgh >58 Stirling 56.12 -3.94 >28 Callander 56.24 -4.21 >52 Tyndrum >55 Oban 56.41 -5.47 >55 Glencoe
Inverness >25 Drumnadrochit 57.33 -4.48 >78 Dornie 57.28 -5.51 >14 Kyle of Lochalsh
Fort William >38 Invergarry 57.07 -4.80 >55 Dornie
Torridon >75 Dornie
Glasgow >65 Perth
Fort William >90 Aviemore
Dublin 53.35 -6.26 >90 Kilkenny 52.65 -7.25 >50 Cashel 52.52 -7.89 >68 Cork 51.90 -8.47 >82 Killarney 52.06 -9.51 >68 Dingle 52.14 -10.27 >50 Tralee 52.27 -9.70 >90 Limerick 52.66 -8.63 >72 Doolin 53.02 -9.38 >85 Galway 53.27 -9.05 >80 Clifden 53.49 -10.02 >72 Westport 53.80 -9.52 >85 Sligo 54.27 -8.47 >52 Donegal 54.65 -8.11 >68 Derry 55.00 -7.32 >60 Bushmills 55.20 -6.52 >68 Belfast 54.60 -5.93 >115 Dublin >80 Athlone 53.42 -7.94 >60 Galway >75 Limerick >95 Killarney >42 Kenmare 51.88 -9.58 >88 Cork >88 Limerick >135 Dublin >110 Cashel
Galway >78 Westport
Galway >110 Sligo >155 Dublin
Oslo 59.91 10.75 >165 Gol 60.70 8.94 >115 Flåm 60.86 7.11 >58 Voss 60.63 6.42 >98 Bergen 60.39 5.32 >290 Stavanger 58.97 5.73 >200 Kristiansand 58.15 8.00 >220 Oslo >130 Lillehammer 61.12 10.47 >135 Lom 61.84 8.57 >90 [6-10] Geiranger 62.10 7.21 >135 Ålesund 62.47 6.15 >135 Stryn 61.90 6.72 >120 Sogndal 61.23 7.10 >90 Flåm
Lom >110 Stryn >270 Bergen
Stryn >85 [6-10] Geiranger >70 Valldal 62.30 7.26 >70 [6-10] Åndalsnes 62.57 7.69 >100 Ålesund >90 Valldal
Stryn >55 Hellesylt 62.09 6.87 >80 Geiranger
Åndalsnes >85 Dombås 62.08 9.13 >170 Trondheim 63.43 10.40
Dombås >125 Lillehammer
Sogndal >65 Balestrand 61.21 6.54 >120 Voss >100 Odda 60.07 6.55 >175 Bergen
Odda >205 Stavanger
Odda >65 Eidfjord 60.47 7.07 >80 Geilo 60.53 8.21 >45 Gol
Eidfjord >50 Voss
`;

export const SOUTHERN_BYWAYS = `
Christchurch -43.53 172.64 >110 Geraldine -44.09 171.24 >70 Lake Tekapo -44.00 170.48 >42 Twizel -44.26 170.10 >22 Omarama -44.49 169.97 >85 Wānaka -44.70 169.13 >68 Queenstown -45.03 168.66 >125 Te Anau -45.41 167.72 >115 Milford Sound -44.67 167.93
Lake Tekapo >75 Mount Cook Village -43.73 170.10 >48 Twizel
Omarama >82 Cromwell -45.04 169.20 >50 Queenstown
Wānaka >120 Haast -43.88 169.04 >100 Fox Glacier -43.46 170.02 >30 Franz Josef -43.39 170.18 >105 Hokitika -42.72 170.97 >32 Greymouth -42.45 171.21 >40 Punakaiki -42.11 171.34 >50 Westport, New Zealand -41.75 171.60 >180 Nelson -41.27 173.28 >100 Blenheim -41.51 173.96 >105 Kaikōura -42.40 173.68 >155 Christchurch >125 Arthur's Pass -42.94 171.56 >80 Greymouth
Blenheim >25 Picton -41.29 174.00
Christchurch >130 Timaru -44.40 171.25 >68 Oamaru -45.10 170.97 >88 Dunedin -45.87 170.50 >210 Te Anau
Dunedin >170 Cromwell
Geraldine >32 Timaru
Omarama >88 Oamaru
Auckland -36.85 174.76 >90 Hamilton -37.79 175.28 >48 Matamata -37.81 175.77 >55 Rotorua -38.14 176.25 >62 Taupō -38.69 176.07 >85 Waiouru -39.48 175.67 >85 Bulls -40.17 175.38 >115 Wellington -41.29 174.78 >245 Napier -39.49 176.92 >115 Taupō >115 Waitomo -38.26 175.10 >58 Hamilton
Waitomo >115 Rotorua >175 Hahei -36.84 175.80 >145 Auckland >130 Whangārei -35.73 174.32 >58 Paihia -35.28 174.09
Melbourne -37.81 144.96 >80 Torquay -38.33 144.32 >52 Lorne -38.54 143.98 >58 Apollo Bay -38.76 143.67 >95 Port Campbell -38.62 143.00 >55 Warrnambool -38.38 142.48 >140 Mount Gambier -37.83 140.78 >85 Robe -37.16 139.76 >215 Adelaide -34.93 138.60 >285 Horsham -36.71 142.20 >120 Ballarat -37.56 143.85 >85 Melbourne >115 Colac -38.34 143.58 >82 Warrnambool
Hobart -42.88 147.33 >105 Swansea -42.12 148.07 >45 Coles Bay -42.12 148.28 >90 St Helens -41.32 148.25 >125 Launceston -41.44 147.14 >125 Cradle Mountain -41.58 145.94 >115 Strahan -42.15 145.33 >125 Derwent Bridge -42.14 146.23 >145 Hobart >145 Launceston
Cape Town -33.92 18.42 >100 Hermanus -34.42 19.24 >100 Swellendam -34.02 20.44 >110 Mossel Bay -34.18 22.14 >45 Wilderness -33.99 22.58 >40 Knysna -34.04 23.05 >30 Plettenberg Bay -34.05 23.37 >48 Storms River -33.97 23.89 >115 Gqeberha -33.96 25.60 >55 Addo -33.45 25.74
Cape Town >145 Swellendam >40 Barrydale -33.91 20.72 >125 Oudtshoorn -33.59 22.20 >65 Wilderness
Windhoek -22.56 17.08 >215 Solitaire -23.89 16.01 >70 Sesriem -24.49 15.80
Solitaire >225 Swakopmund -22.68 14.53 >130 Karibib -21.94 15.85 >75 Okahandja -21.98 16.91 >50 Windhoek
Okahandja >105 Otjiwarongo -20.46 16.65 >45 Outjo -20.11 16.15 >80 Okaukuejo -19.18 15.92
Swakopmund >245 Twyfelfontein -20.59 14.37 >175 Outjo
Karibib >125 Otjiwarongo
Maun -19.98 23.42 >220 Nata -20.21 26.18 >220 Kasane -17.80 25.15
Marrakesh 31.63 -7.99 >205 Aït Benhaddou 31.05 -7.13 >35 Ouarzazate 30.92 -6.89 >115 Boumalne Dadès 31.37 -5.99 >55 Tinghir 31.51 -5.53 >135 Erfoud 31.44 -4.23 >50 Merzouga 31.10 -4.01
Erfoud >200 Midelt 32.68 -4.74 >135 Ifrane 33.53 -5.11 >70 Fez 34.03 -5.00 >210 Chefchaouen 35.17 -5.27 >130 Tangier 35.76 -5.83 >165 Rabat 34.02 -6.84 >68 Casablanca 33.57 -7.59 >160 Marrakesh >170 Essaouira 31.51 -9.77
Fez >140 Rabat
`;

export const OTHER_HIGHWAYS = `
Melbourne >205 Albury -36.08 146.92 >110 Gundagai -35.07 148.10 >110 Goulburn -34.75 149.72 >125 Sydney -33.87 151.21 >125 Newcastle -32.93 151.78 >155 Port Macquarie -31.43 152.91 >100 Coffs Harbour -30.30 153.11 >150 Byron Bay -28.64 153.61 >68 Gold Coast -28.00 153.43 >60 Brisbane -27.47 153.03 >105 Noosa -26.39 153.09 >135 Hervey Bay -25.29 152.84 >275 Rockhampton -23.38 150.51 >230 Mackay -21.14 149.19 >115 Airlie Beach -20.27 148.72 >200 Townsville -19.26 146.82 >170 Mission Beach -17.87 146.10 >115 Cairns -16.92 145.77
London 51.51 -0.13 >90 Folkestone 51.09 1.13 >75 Calais 50.95 1.86 >68 Arras 50.29 2.78 >100 Reims 49.26 4.03 >78 Troyes 48.30 4.08 >110 Dijon 47.32 5.04 >32 Beaune 47.02 4.84 >52 Mâcon 46.31 4.83 >50 Lyon 45.76 4.84 >68 Valence 44.93 4.89 >78 Avignon 43.95 4.81 >58 Aix-en-Provence 43.53 5.45 >115 Nice 43.70 7.27 >145 Genoa 44.41 8.93 >115 Pisa 43.72 10.40
Arras >120 Paris 48.86 2.35 >110 Auxerre 47.80 3.57 >85 Beaune
Mâcon >105 Geneva 46.20 6.14
Lyon >72 Chambéry 45.57 5.92 >58 Moûtiers 45.48 6.53
Mâcon >105 Chambéry
Avignon >65 Montpellier 43.61 3.88 >95 Perpignan 42.70 2.89 >62 Girona 41.98 2.82 >72 Barcelona 41.39 2.17 >205 Valencia 39.47 -0.38
Calais >130 Rouen 49.44 1.10 >125 Le Mans 48.01 0.20 >65 Tours 47.39 0.69 >68 Poitiers 46.58 0.34 >150 Bordeaux 44.84 -0.58 >150 San Sebastián 43.32 -1.98
London >150 Bristol 51.45 -2.59 >85 Exeter 50.72 -3.53 >70 Bodmin 50.47 -4.72 >55 St Ives 50.21 -5.48
London >140 Birmingham 52.48 -1.90 >110 Preston 53.76 -2.70 >45 Kendal 54.33 -2.75 >52 Carlisle 54.89 -2.93 >98 Glasgow
Carlisle >120 Edinburgh
`;
