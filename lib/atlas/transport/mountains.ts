/** Model-written. Where roads and branch lines wind, so that a journey takes much longer than its distance suggests. */
import type { BarrierPatch } from "./barriers";

export type Range = {
  patches: BarrierPatch[];
  /** How many times longer a kilometre takes than on the country's other roads. */
  slowness: number;
  /** The first and last months of snow, in which passes may be shut. */
  snow?: [first: number, last: number];
};

// prettier-ignore
export const RANGES: Record<string, Range> = {
  Alps: { slowness: 1.7, snow: [11, 4], patches: [[44.4, 6.8, 60], [45.4, 6.7, 60], [46.2, 7.7, 60], [46.5, 8.7, 50], [46.5, 9.8, 60], [46.8, 10.8, 55], [46.6, 12.0, 55], [47.1, 13.2, 55]] },
  "Julian Alps": { slowness: 2.3, snow: [11, 4], patches: [[46.27, 13.72, 27], [46.03, 13.85, 20]] },
  "Maritime Alps": { slowness: 1.9, patches: [[43.95, 6.95, 30], [43.8, 6.35, 25]] },
  "Picos de Europa": { slowness: 2, patches: [[43.17, -4.85, 30]] },
  "Andalusian sierras": { slowness: 1.7, patches: [[36.97, -3.25, 25], [36.68, -5.25, 28]] },
  "Eastern Sardinia": { slowness: 1.7, patches: [[40.0, 9.4, 48]] },
  "Cinque Terre": { slowness: 2, patches: [[44.15, 9.68, 10]] },
  Crete: { slowness: 1.9, patches: [[35.28, 23.9, 22], [35.2, 24.35, 15]] },
  "Greek mountains": { slowness: 1.5, patches: [[39.3, 21.45, 45], [37.6, 22.15, 35], [36.85, 22.35, 35]] },
  "Lycian coast": { slowness: 1.7, patches: [[36.45, 30.1, 55]] },
  "Welsh hills": { slowness: 1.6, patches: [[52.85, -3.85, 38], [52.2, -3.65, 40]] },
  Westfjords: { slowness: 1.7, snow: [10, 4], patches: [[65.85, -22.8, 75]] },
  "Central Taiwan": { slowness: 4, patches: [[24.2, 121.2, 35], [23.5, 120.95, 38]] },
  "Western Ghats": { slowness: 1.7, patches: [[10.0, 77.0, 50], [11.45, 76.6, 35]] },
  "Balinese highlands": { slowness: 1.5, patches: [[-8.27, 115.2, 20]] },
  Coromandel: { slowness: 1.6, patches: [[-36.9, 175.65, 32]] },
  "Costa Rican highlands": { slowness: 1.8, patches: [[10.35, -84.78, 22], [9.55, -83.75, 30]] },
  "Guatemalan highlands": { slowness: 1.4, patches: [[14.85, -91.2, 50]] },
  "Klamath Mountains": { slowness: 1.5, patches: [[40.9, -123.3, 65]] },
  Pyrenees: { slowness: 1.7, snow: [12, 3], patches: [[42.75, -0.2, 40], [42.65, 0.8, 40], [42.5, 1.8, 40]] },
  Tatras: { slowness: 1.8, snow: [12, 3], patches: [[49.3, 19.9, 55]] },
  Carpathians: { slowness: 1.4, snow: [11, 4], patches: [[45.45, 24.6, 35], [45.45, 25.5, 25]] },
  "Western Balkans": { slowness: 1.4, patches: [[43.3, 18.6, 80], [42.6, 19.6, 70]] },
  "Norwegian fjords": { slowness: 1.6, snow: [11, 4], patches: [[59.6, 6.9, 70], [60.8, 7.0, 95], [62.1, 7.3, 90], [68.3, 14.8, 90], [69.3, 19.0, 110]] },
  "Scottish Highlands": { slowness: 1.6, patches: [[56.5, -5.0, 55], [57.3, -5.6, 70], [58.1, -4.9, 55]] },
  Corsica: { slowness: 1.8, patches: [[42.15, 9.0, 75]] },
  "Amalfi Coast": { slowness: 1.8, patches: [[40.64, 14.52, 18]] },
  Caucasus: { slowness: 1.5, snow: [11, 4], patches: [[42.9, 42.7, 55], [42.55, 44.6, 55]] },
  "High Atlas": { slowness: 1.7, snow: [12, 2], patches: [[31.05, -7.9, 40], [31.4, -7.0, 45], [31.9, -5.8, 55]] },
  Himalayas: { slowness: 1.7, snow: [11, 4], patches: [[33.9, 76.5, 150], [32.0, 77.6, 120], [30.6, 79.2, 90]] },
  "Himalayan foothills": { slowness: 1.5, patches: [[28.3, 84.0, 80], [27.8, 85.5, 80], [27.3, 88.4, 55], [27.4, 90.2, 110]] },
  "Northern Thailand": { slowness: 1.7, patches: [[19.3, 98.2, 65]] },
  "Northern Vietnam and Laos": { slowness: 1.3, patches: [[22.8, 104.6, 100], [19.8, 102.5, 100]] },
  "Sri Lankan hills": { slowness: 1.5, patches: [[7.0, 80.8, 40]] },
  "Japanese Alps": { slowness: 1.5, snow: [12, 3], patches: [[36.2, 137.3, 50]] },
  "Southern Alps": { slowness: 1.3, snow: [6, 9], patches: [[-43.3, 170.6, 60], [-44.2, 169.3, 55]] },
  Fiordland: { slowness: 3, snow: [6, 9], patches: [[-44.8, 168.0, 48]] },
  "Canadian Rockies": { slowness: 1.25, snow: [11, 4], patches: [[51.4, -117.2, 90], [52.5, -118.6, 100], [50.0, -122.0, 110]] },
  "Colorado Rockies": { slowness: 1.55, snow: [11, 4], patches: [[39.5, -106.4, 100], [38.0, -107.5, 90]] },
  "Grand Staircase": { slowness: 1.9, patches: [[37.28, -111.8, 45]] },
  "Kii Mountains": { slowness: 1.5, patches: [[34.0, 135.8, 35]] },
  Yellowstone: { slowness: 1.5, snow: [11, 4], patches: [[44.3, -110.4, 95]] },
  "Sierra Nevada": { slowness: 1.7, snow: [11, 5], patches: [[38.8, -120.1, 45], [37.8, -119.5, 55], [36.8, -118.6, 55]] },
  "Big Sur": { slowness: 1.6, patches: [[36.05, -121.5, 45]] },
  "Southern Mexico": { slowness: 1.6, patches: [[16.4, -96.7, 70], [17.0, -92.4, 65]] },
  "Northern Andes": { slowness: 1.5, patches: [[5.6, -74.9, 150], [2.4, -76.6, 130], [-1.4, -78.6, 110]] },
  "Peruvian Andes": { slowness: 1.4, patches: [[-9.5, -77.3, 110], [-12.4, -75.2, 130], [-13.8, -72.8, 150]] },
  "Southern Andes": { slowness: 1.7, snow: [6, 9], patches: [[-32.8, -70.0, 65], [-40.8, -71.8, 70]] },
};
