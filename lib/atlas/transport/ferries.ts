/** Model-written. Well-known passenger crossings: each port's name, latitude and longitude, and the minutes between. */
export type Port = [name: string, lat: number, lon: number];

const PIRAEUS: Port = ["Piraeus", 37.94, 23.64];
const NAPLES: Port = ["Naples", 40.84, 14.26];
const SPLIT: Port = ["Split", 43.5, 16.44];
const CAPRI: Port = ["Capri", 40.556, 14.24];
const HVAR: Port = ["Hvar", 43.17, 16.44];
const KORCULA: Port = ["Korčula", 42.95, 17.12];
const SANTORINI: Port = ["Athinios", 36.39, 25.43];
const SAMUI: Port = ["Nathon", 9.54, 99.94];
const DONSAK: Port = ["Don Sak", 9.32, 99.73];
const PHANGAN: Port = ["Ko Pha-ngan", 9.71, 99.99];
const TAO: Port = ["Ko Tao", 10.08, 99.83];
const PHI_PHI: Port = ["Ko Phi Phi", 7.74, 98.77];
const GILI: Port = ["Gili Trawangan", -8.355, 116.043];
const PADANG_BAI: Port = ["Padang Bai", -8.53, 115.51];
const SANUR: Port = ["Sanur", -8.67, 115.26];
const BUENOS_AIRES: Port = ["Buenos Aires", -34.6, -58.37];
const BELIZE_CITY: Port = ["Belize City", 17.49, -88.19];

export const FERRIES: [Port, Port, minutes: number][] = [
  [["Holyhead", 53.31, -4.63], ["Dublin", 53.35, -6.22], 200],
  [["Cairnryan", 54.97, -5.02], ["Belfast", 54.62, -5.9], 135],
  [["Portsmouth", 50.81, -1.09], ["Ryde", 50.72, -1.16], 25],
  [["Southampton", 50.9, -1.41], ["Cowes", 50.76, -1.3], 30],
  [["Oban", 56.41, -5.47], ["Craignure", 56.46, -5.72], 50],
  [["Ardrossan", 55.64, -4.81], ["Brodick", 55.58, -5.15], 55],
  [["Ullapool", 57.9, -5.16], ["Stornoway", 58.21, -6.39], 160],
  [["Saint-Malo", 48.64, -2.02], ["Saint Helier", 49.18, -2.11], 85],
  [["Helsinki", 60.16, 24.93], ["Tallinn", 59.44, 24.76], 120],
  [["Stockholm", 59.33, 18.08], ["Turku", 60.44, 22.22], 660],
  [["Nynäshamn", 58.9, 17.94], ["Visby", 57.63, 18.29], 195],
  [["Hirtshals", 57.58, 9.96], ["Kristiansand", 58.15, 7.99], 195],
  [["Ystad", 55.43, 13.82], ["Rønne", 55.1, 14.71], 80],
  [["Den Helder", 52.95, 4.77], ["Texel", 53.05, 4.8], 20],
  [["Tarifa", 36.02, -5.6], ["Tangier", 35.78, -5.81], 60],
  [["Barcelona", 41.37, 2.17], ["Palma", 39.56, 2.63], 420],
  [["Dénia", 38.84, 0.11], ["Ibiza", 38.91, 1.44], 150],
  [["Ibiza", 38.91, 1.44], ["La Savina", 38.72, 1.42], 30],
  [["Alcúdia", 39.84, 3.12], ["Ciutadella", 39.99, 3.84], 75],
  [["Los Cristianos", 28.05, -16.71], ["San Sebastián de La Gomera", 28.09, -17.12], 50],
  [["Santa Cruz de Tenerife", 28.47, -16.25], ["Agaete", 28.1, -15.7], 80],
  [["Playa Blanca", 28.87, -13.83], ["Corralejo", 28.73, -13.87], 30],
  [["Livorno", 43.55, 10.31], ["Bastia", 42.7, 9.44], 270],
  [["Civitavecchia", 42.09, 11.79], ["Olbia", 40.92, 9.5], 420],
  [["Bonifacio", 41.39, 9.17], ["Santa Teresa Gallura", 41.23, 9.19], 50],
  [["Piombino", 42.94, 10.53], ["Portoferraio", 42.8, 10.32], 60],
  [NAPLES, CAPRI, 50],
  [["Sorrento", 40.63, 14.38], CAPRI, 25],
  [NAPLES, ["Ischia", 40.74, 13.94], 60],
  [NAPLES, ["Procida", 40.765, 14.025], 40],
  [["Milazzo", 38.21, 15.24], ["Lipari", 38.47, 14.95], 65],
  [["Pozzallo", 36.73, 14.85], ["Valletta", 35.89, 14.51], 105],
  [["Ċirkewwa", 35.97, 14.35], ["Mġarr", 36.025, 14.295], 25],
  [["Bari", 41.13, 16.87], ["Durrës", 41.32, 19.45], 540],
  [SPLIT, HVAR, 65],
  [SPLIT, ["Supetar", 43.38, 16.55], 50],
  [SPLIT, ["Vis", 43.06, 16.18], 90],
  [SPLIT, KORCULA, 150],
  [["Dubrovnik", 42.66, 18.09], KORCULA, 120],
  [["Dubrovnik", 42.66, 18.09], HVAR, 210],
  [["Sarandë", 39.88, 20.01], ["Corfu", 39.62, 19.91], 40],
  [["Igoumenitsa", 39.5, 20.27], ["Corfu", 39.62, 19.91], 90],
  [PIRAEUS, ["Aegina", 37.75, 23.43], 45],
  [PIRAEUS, ["Hydra", 37.35, 23.465], 100],
  [PIRAEUS, ["Spetses", 37.265, 23.155], 140],
  [PIRAEUS, ["Mykonos", 37.46, 25.33], 170],
  [PIRAEUS, ["Paros", 37.08, 25.15], 190],
  [PIRAEUS, ["Naxos", 37.1, 25.38], 230],
  [PIRAEUS, ["Milos", 36.73, 24.45], 200],
  [PIRAEUS, SANTORINI, 320],
  [PIRAEUS, ["Heraklion", 35.34, 25.14], 540],
  [["Heraklion", 35.34, 25.14], SANTORINI, 115],
  [["Bodrum", 37.04, 27.43], ["Kos", 36.89, 27.28], 35],
  [["Marmaris", 36.85, 28.27], ["Rhodes", 36.44, 28.22], 60],
  [["Dar es Salaam", -6.82, 39.29], ["Zanzibar", -6.16, 39.2], 105],
  [DONSAK, SAMUI, 90],
  [DONSAK, PHANGAN, 150],
  [SAMUI, PHANGAN, 40],
  [SAMUI, TAO, 120],
  [["Chumphon", 10.44, 99.22], TAO, 105],
  [["Phuket", 7.88, 98.41], PHI_PHI, 100],
  [["Krabi", 8.06, 98.91], PHI_PHI, 100],
  [PADANG_BAI, GILI, 100],
  [PADANG_BAI, ["Bangsal", -8.4, 116.1], 120],
  [["Bangsal", -8.4, 116.1], GILI, 20],
  [SANUR, ["Nusa Penida", -8.69, 115.52], 45],
  [SANUR, ["Nusa Lembongan", -8.68, 115.445], 35],
  [["Gilimanuk", -8.18, 114.46], ["Ketapang", -8.15, 114.38], 50],
  [["Caticlan", 11.92, 121.95], ["Boracay", 11.96, 121.93], 15],
  [["Cebu", 10.3, 123.9], ["Tagbilaran", 9.65, 123.86], 120],
  [["Singapore", 1.28, 103.82], ["Batam", 1.12, 104.04], 60],
  [["Busan", 35.12, 129.04], ["Fukuoka", 33.6, 130.4], 540],
  [["Wellington", -41.27, 174.78], ["Picton", -41.29, 174.0], 210],
  [["Auckland", -36.85, 174.77], ["Waiheke", -36.79, 175.02], 40],
  [["Geelong", -38.12, 144.35], ["Devonport", -41.18, 146.36], 630],
  [["Cape Jervis", -35.61, 138.11], ["Penneshaw", -35.73, 137.94], 45],
  [["Tsawwassen", 49.02, -123.08], ["Swartz Bay", 48.68, -123.42], 95],
  [["Horseshoe Bay", 49.37, -123.27], ["Nanaimo", 49.18, -123.96], 100],
  [["Seattle", 47.61, -122.34], ["Victoria", 48.42, -123.37], 165],
  [["Anacortes", 48.5, -122.65], ["Friday Harbor", 48.53, -123.03], 75],
  [["Long Beach", 33.77, -118.19], ["Avalon", 33.34, -118.33], 65],
  [["Woods Hole", 41.54, -70.65], ["Vineyard Haven", 41.44, -70.61], 45],
  [["Hyannis", 41.65, -70.28], ["Nantucket", 41.28, -70.1], 60],
  [["Mackinaw City", 45.77, -84.73], ["Mackinac Island", 45.85, -84.62], 20],
  [["North Sydney", 46.21, -60.26], ["Port aux Basques", 47.58, -59.14], 420],
  [["Playa del Carmen", 20.63, -87.08], ["Cozumel", 20.5, -86.94], 45],
  [["Puerto Juárez", 21.18, -86.81], ["Isla Mujeres", 21.255, -86.745], 20],
  [["Chiquilá", 21.42, -87.34], ["Holbox", 21.52, -87.38], 25],
  [BELIZE_CITY, ["Caye Caulker", 17.745, -88.025], 45],
  [BELIZE_CITY, ["San Pedro", 17.92, -87.96], 90],
  [BUENOS_AIRES, ["Colonia", -34.47, -57.84], 75],
  [BUENOS_AIRES, ["Montevideo", -34.9, -56.2], 165],
];
