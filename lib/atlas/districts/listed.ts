/** Model-written. Districts where people live, sleep or work, beside those that the guide recommends. */
// prettier-ignore
export const DISTRICTS: [name: string, lat: number, lon: number][] = [
  // London
  ["Shoreditch", 51.526, -0.078], ["Camden", 51.539, -0.143], ["Notting Hill", 51.512, -0.201],
  ["Kensington", 51.501, -0.193], ["Chelsea", 51.487, -0.169], ["Mayfair", 51.51, -0.148],
  ["Marylebone", 51.52, -0.152], ["Paddington", 51.516, -0.176], ["King's Cross", 51.531, -0.124],
  ["Victoria", 51.496, -0.144], ["Waterloo", 51.503, -0.113], ["Islington", 51.538, -0.103],
  ["Brixton", 51.462, -0.115], ["Clapham", 51.462, -0.138], ["Earl's Court", 51.491, -0.194],
  ["Stratford", 51.542, -0.003], ["Peckham", 51.471, -0.069], ["Hammersmith", 51.493, -0.224],
  ["Walthamstow", 51.583, -0.02], ["Ealing", 51.514, -0.302], ["Wimbledon", 51.421, -0.207],
  // Paris
  ["Saint-Germain", 48.854, 2.333], ["Latin Quarter", 48.849, 2.347], ["Montmartre", 48.886, 2.34],
  ["Montparnasse", 48.842, 2.323], ["Bastille", 48.853, 2.369], ["Opéra", 48.871, 2.332],
  ["Pigalle", 48.882, 2.337], ["Belleville", 48.872, 2.377], ["République", 48.867, 2.364],
  ["Gare du Nord", 48.88, 2.355], ["Gare de Lyon", 48.845, 2.373], ["Bercy", 48.838, 2.382],
  ["Batignolles", 48.886, 2.317],
  // Rome
  ["Monti", 41.895, 12.492], ["Prati", 41.908, 12.464], ["Termini", 41.901, 12.501],
  ["Testaccio", 41.878, 12.476], ["San Lorenzo", 41.898, 12.515], ["EUR", 41.832, 12.468],
  // Berlin
  ["Mitte", 52.52, 13.4], ["Kreuzberg", 52.497, 13.412], ["Prenzlauer Berg", 52.539, 13.418],
  ["Friedrichshain", 52.512, 13.455], ["Neukölln", 52.481, 13.435], ["Schöneberg", 52.489, 13.353],
  ["Alexanderplatz", 52.522, 13.413], ["Wedding", 52.546, 13.359],
  // Munich
  ["Schwabing", 48.163, 11.586], ["Maxvorstadt", 48.15, 11.57], ["Haidhausen", 48.131, 11.597],
  ["Glockenbach", 48.129, 11.571], ["Hauptbahnhof", 48.14, 11.56],
  // Hamburg
  ["St Pauli", 53.551, 9.964], ["Altona", 53.552, 9.935], ["St Georg", 53.556, 10.012],
  ["HafenCity", 53.541, 9.998],
  // Frankfurt
  ["Sachsenhausen", 50.102, 8.688], ["Westend", 50.12, 8.664], ["Bahnhofsviertel", 50.108, 8.668],
  ["Bornheim", 50.128, 8.71],
  // Vienna
  ["Leopoldstadt", 48.217, 16.385], ["Neubau", 48.202, 16.349], ["Mariahilf", 48.196, 16.35],
  ["Wieden", 48.193, 16.368], ["Landstraße", 48.201, 16.39],
  // Prague
  ["Vinohrady", 50.076, 14.445], ["Žižkov", 50.085, 14.455], ["Smíchov", 50.071, 14.404],
  ["Karlín", 50.093, 14.45], ["Holešovice", 50.103, 14.44],
  // Amsterdam
  ["Jordaan", 52.375, 4.881], ["De Pijp", 52.354, 4.894], ["Oud-West", 52.365, 4.868],
  ["Zuidas", 52.338, 4.873], ["Noord", 52.388, 4.915], ["Sloterdijk", 52.389, 4.838],
  // Brussels
  ["Ixelles", 50.829, 4.368], ["Saint-Gilles", 50.828, 4.345], ["European Quarter", 50.842, 4.38],
  // Barcelona
  ["Eixample", 41.391, 2.162], ["Gràcia", 41.403, 2.157], ["El Born", 41.385, 2.182],
  ["Raval", 41.38, 2.168], ["Poblenou", 41.401, 2.202], ["Poble Sec", 41.374, 2.163],
  ["Sants", 41.378, 2.138], ["Barceloneta", 41.38, 2.19],
  // Madrid
  ["Malasaña", 40.426, -3.705], ["Chueca", 40.423, -3.697], ["La Latina", 40.411, -3.711],
  ["Salamanca", 40.428, -3.68], ["Lavapiés", 40.409, -3.701], ["Chamberí", 40.434, -3.703],
  ["Atocha", 40.407, -3.691],
  // Lisbon
  ["Príncipe Real", 38.717, -9.149], ["Graça", 38.717, -9.13], ["Avenida da Liberdade", 38.72, -9.145],
  ["Estrela", 38.713, -9.16], ["Parque das Nações", 38.768, -9.096], ["Alcântara", 38.705, -9.176],
  // Milan
  ["Brera", 45.472, 9.187], ["Navigli", 45.451, 9.173], ["Porta Nuova", 45.483, 9.191],
  ["Centrale", 45.485, 9.203], ["Porta Romana", 45.452, 9.203],
  // Venice
  ["Cannaregio", 45.444, 12.329], ["Dorsoduro", 45.431, 12.325], ["Castello", 45.436, 12.35],
  ["Santa Croce", 45.44, 12.323], ["Mestre", 45.482, 12.232], ["Lido", 45.415, 12.369],
  // Florence
  ["Santa Croce", 43.769, 11.262], ["Santa Maria Novella", 43.775, 11.249], ["Santo Spirito", 43.767, 11.247],
  // Athens
  ["Koukaki", 37.964, 23.723], ["Kolonaki", 37.978, 23.743], ["Psiri", 37.978, 23.724],
  ["Syntagma", 37.976, 23.735], ["Exarchia", 37.987, 23.735],
  // Istanbul
  ["Taksim", 41.037, 28.985], ["Galata", 41.026, 28.974], ["Karaköy", 41.023, 28.977],
  ["Beşiktaş", 41.043, 29.006], ["Şişli", 41.06, 28.987], ["Levent", 41.08, 29.013],
  // Copenhagen
  ["Vesterbro", 55.669, 12.549], ["Nørrebro", 55.692, 12.55], ["Østerbro", 55.705, 12.578],
  ["Christianshavn", 55.673, 12.593],
  // Stockholm
  ["Norrmalm", 59.334, 18.062], ["Östermalm", 59.338, 18.083], ["Kungsholmen", 59.331, 18.035],
  ["Kista", 59.403, 17.945],
  // Dublin
  ["Ballsbridge", 53.329, -6.231], ["Docklands", 53.345, -6.238], ["Rathmines", 53.323, -6.265],
  ["Smithfield", 53.348, -6.278],
  // Edinburgh
  ["Leith", 55.974, -3.172], ["Stockbridge", 55.958, -3.209], ["Haymarket", 55.946, -3.218],
  ["Morningside", 55.927, -3.21],
  // Manchester
  ["Northern Quarter", 53.484, -2.235], ["Didsbury", 53.417, -2.231], ["Chorlton", 53.442, -2.277],
  ["Deansgate", 53.476, -2.251],
  // New York
  ["Midtown", 40.755, -73.984], ["Chelsea", 40.746, -74.001], ["SoHo", 40.723, -74.001],
  ["East Village", 40.727, -73.984], ["Lower East Side", 40.718, -73.987], ["Upper West Side", 40.787, -73.975],
  ["Upper East Side", 40.773, -73.957], ["Financial District", 40.707, -74.01], ["Hell's Kitchen", 40.764, -73.992],
  ["Harlem", 40.811, -73.947], ["Williamsburg", 40.714, -73.958], ["Park Slope", 40.672, -73.978],
  ["Long Island City", 40.746, -73.948], ["Astoria", 40.764, -73.923], ["Brooklyn", 40.69, -73.985],
  // Boston
  ["Back Bay", 42.35, -71.081], ["Seaport", 42.35, -71.043], ["South End", 42.341, -71.072],
  ["Kendall Square", 42.363, -71.086],
  // Washington
  ["Dupont Circle", 38.91, -77.043], ["Capitol Hill", 38.887, -76.996], ["Foggy Bottom", 38.9, -77.05],
  ["Adams Morgan", 38.922, -77.043],
  // Chicago
  ["River North", 41.892, -87.634], ["West Loop", 41.883, -87.65], ["Wicker Park", 41.909, -87.677],
  ["Lakeview", 41.944, -87.654], ["Logan Square", 41.929, -87.707],
  // San Francisco
  ["SoMa", 37.78, -122.404], ["Mission", 37.76, -122.418], ["Nob Hill", 37.793, -122.415],
  ["Financial District", 37.794, -122.4], ["Marina", 37.803, -122.437], ["Castro", 37.762, -122.435],
  // Los Angeles
  ["Downtown", 34.045, -118.251], ["Venice", 33.99, -118.465], ["Silver Lake", 34.087, -118.27],
  ["Koreatown", 34.062, -118.301],
  // Seattle
  ["Capitol Hill", 47.622, -122.32], ["Belltown", 47.615, -122.348], ["Ballard", 47.668, -122.385],
  ["South Lake Union", 47.623, -122.338],
  // Miami
  ["Brickell", 25.76, -80.193], ["Coconut Grove", 25.728, -80.242],
  // Toronto
  ["Yorkville", 43.671, -79.393], ["Annex", 43.668, -79.407], ["Leslieville", 43.663, -79.333],
  // Vancouver
  ["Yaletown", 49.275, -123.121], ["Kitsilano", 49.268, -123.16], ["West End", 49.286, -123.135],
  // Mexico City
  ["Roma Norte", 19.418, -99.162], ["Condesa", 19.412, -99.173], ["Polanco", 19.433, -99.194],
  // Buenos Aires
  ["Palermo", -34.586, -58.428], ["Recoleta", -34.589, -58.394], ["San Telmo", -34.621, -58.372],
  // Tokyo
  ["Shibuya", 35.659, 139.701], ["Ginza", 35.672, 139.765], ["Asakusa", 35.712, 139.796],
  ["Ueno", 35.713, 139.777], ["Roppongi", 35.663, 139.732], ["Akasaka", 35.673, 139.737],
  ["Ikebukuro", 35.73, 139.711], ["Shinagawa", 35.629, 139.739], ["Marunouchi", 35.681, 139.765],
  ["Ebisu", 35.647, 139.71],
  // Osaka
  ["Namba", 34.666, 135.501], ["Umeda", 34.703, 135.497], ["Shinsaibashi", 34.675, 135.501],
  // Seoul
  ["Gangnam", 37.498, 127.028], ["Hongdae", 37.556, 126.924], ["Itaewon", 37.535, 126.994],
  ["Myeongdong", 37.563, 126.985],
  // Hong Kong
  ["Wan Chai", 22.277, 114.173], ["Causeway Bay", 22.28, 114.185], ["Mong Kok", 22.319, 114.169],
  ["Sheung Wan", 22.286, 114.15],
  // Singapore
  ["Orchard", 1.304, 103.832], ["Bugis", 1.3, 103.856], ["Raffles Place", 1.284, 103.851],
  ["Tiong Bahru", 1.286, 103.832],
  // Bangkok
  ["Sukhumvit", 13.737, 100.56], ["Silom", 13.727, 100.531], ["Sathorn", 13.72, 100.529],
  ["Khao San", 13.759, 100.497],
  // Dubai
  ["Deira", 25.268, 55.315], ["Business Bay", 25.186, 55.27], ["JBR", 25.078, 55.134],
  ["DIFC", 25.212, 55.281], ["Al Barsha", 25.112, 55.2],
  // Sydney
  ["Surry Hills", -33.885, 151.212], ["Newtown", -33.897, 151.179], ["Potts Point", -33.871, 151.225],
  ["North Sydney", -33.839, 151.207],
  // Melbourne
  ["Southbank", -37.823, 144.964], ["Carlton", -37.8, 144.967], ["Richmond", -37.821, 144.999],
  ["South Yarra", -37.839, 144.992],
];
