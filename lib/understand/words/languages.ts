import { findPlaces } from "@/lib/atlas/places";
import type { Token } from "../grammar/meaning";
import { isOrdinaryWord } from "./ordinary-words";
import { standardWord } from "./spelling";
import { variantTable, wordList } from "./word-list";

/** Word for word into the grammar's English. "so" stands for a word that adds nothing. */
const SPANISH = variantTable({
  from: "desde del",
  of: "de",
  to: "a al hacia",
  until: "hasta",
  and: "y e",
  or: "o",
  in: "en",
  with: "con",
  without: "sin",
  for: "para por durante",
  the: "el la los las",
  then: "luego despues",
  my: "mi mis",
  our: "nuestro nuestra nuestros",
  me: "yo",
  between: "entre",
  each: "cada",
  so: "quiero queremos quisiera quisieramos gustaria me nos necesito necesitamos busco planea planifica planear organiza organizar hacer favor que es unos unas tengo tenemos se lo gusta gustan encanta encantan interesa pasar estar puedes ayudame hazlo",
  go: "ir irme irnos voy vamos",
  travel: "viajar viajo viajamos",
  trip: "viaje vacaciones",
  visit: "visitar conocer ver",
  fly: "volar",
  flight: "vuelo vuelos",
  leaving: "salida saliendo salgo salimos salir",
  returning: "vuelta regreso regresando volviendo vuelvo volvemos volver regresar",
  adults: "adultos adultas",
  adult: "adulto",
  people: "personas pasajeros",
  person: "persona",
  kids: "ninos ninas hijos hijas",
  kid: "nino nina hijo hija",
  baby: "bebe",
  wife: "esposa mujer",
  husband: "esposo marido",
  partner: "pareja novia novio",
  friends: "amigos amigas",
  were: "somos",
  years: "anos",
  days: "dias",
  day: "dia",
  nights: "noches",
  night: "noche",
  week: "semana",
  weeks: "semanas",
  month: "mes",
  next: "proximo proxima",
  this: "este esta",
  today: "hoy",
  tomorrow: "manana",
  afternoon: "tarde",
  budget: "presupuesto",
  dollars: "dolares",
  train: "tren",
  car: "coche carro",
  plane: "avion",
  class: "clase",
  economy: "turista economica",
  business: "ejecutiva",
  more: "mas",
  less: "menos",
  add: "anade anadir agrega agregar",
  drop: "quita quitar elimina",
  actually: "mejor",
  hello: "hola",
  thanks: "gracias",
  yes: "si",
  museums: "museos",
  food: "comida gastronomia",
  beach: "playa playas",
  history: "historia",
  art: "arte",
  nature: "naturaleza",
  wine: "vino",
  cheap: "barato",
  relaxed: "tranquilo relajado",
  "1": "un una uno",
  "1th": "primero",
  "2": "dos",
  "3": "tres",
  "4": "cuatro",
  "5": "cinco",
  "6": "seis",
  "7": "siete",
  "8": "ocho",
  "9": "nueve",
  "10": "diez",
  "12": "doce",
  "15": "quince",
  "20": "veinte",
  january: "enero",
  february: "febrero",
  march: "marzo",
  april: "abril",
  may: "mayo",
  june: "junio",
  july: "julio",
  august: "agosto",
  september: "septiembre setiembre",
  october: "octubre",
  november: "noviembre",
  december: "diciembre",
  monday: "lunes",
  tuesday: "martes",
  wednesday: "miercoles",
  thursday: "jueves",
  friday: "viernes",
  saturday: "sabado",
  sunday: "domingo",
});

/** Spanish phrases that word-for-word translation would get wrong. Each word is replaced by one. */
const SPANISH_PHRASES = Object.entries({
  "ida y vuelta": "so round trip",
  "solo ida": "one way",
  "solo de ida": "so one way",
  "fin de semana": "so so weekend",
  "por la manana": "in the morning",
  "pasado manana": "overmorrow so",
  "en tren": "by train",
  "en coche": "by car",
  "en avion": "by plane",
  "que viene": "so coming",
  "por persona": "per person",
}).map(([from, to]) => [wordList(from), wordList(to)] as const);

/** Common words of languages that the grammar does not read. */
const OTHER_LANGUAGES = new Set(
  wordList(`je veux voudrais nous aller partir du au pour avec jours nuits depuis vers mars avril juin juillet aout et vol
  ich wir mochte mochten nach von vom bis zum mit fur und tage reise reisen fliegen erwachsene
  voglio vorrei andare dal giorni viaggio vogliamo aprile maggio giugno adulti
  quero eu viagem pessoas gostaria voo maio junho ate ik wil naar tot dagen chce jag vill resa fran`),
);

/** Returns the language, after putting Spanish words into English in place. */
export function translate(tokens: Token[]): "english" | "spanish" | "other" {
  const words = tokens.filter(({ text }) => /^\p{L}/u.test(text));
  // Capitalised words are mostly names, and "Playa del Carmen" does not make a message Spanish.
  const plain = words.filter(({ text }, at) => at === 0 || !/^\p{Lu}\p{Ll}/u.test(text));
  const english = plain.filter(
    ({ symbol }) =>
      symbol.length > 1 &&
      (isOrdinaryWord(symbol) || /^(jan|feb|apr|ju[nl]|sept|oct|nov|dec)\w+$|day$/.test(symbol)) &&
      !SPANISH.has(symbol),
  ).length;
  const telling = plain.filter(
    ({ symbol }) =>
      SPANISH.has(symbol) &&
      !isOrdinaryWord(symbol) &&
      !/^(de|del|la|las|los|el|al|playa|domingo|e|o)$/.test(symbol),
  ).length;
  const spanish = plain.filter(({ symbol }) => SPANISH.has(symbol)).length;
  const other = plain.filter(
    ({ symbol, text }) => OTHER_LANGUAGES.has(symbol) || !/^\p{Script=Latin}/u.test(text),
  ).length;
  if (
    other > english &&
    other > telling &&
    (other > 1 || words.length > 1 || findPlaces(words[0]?.text ?? "").length === 0)
  )
    return "other";
  if (
    spanish <= english ||
    (telling === 0 && !/ de \S+( \S+)? a /.test(` ${words.map(({ symbol }) => symbol).join(" ")} `))
  )
    return "english";

  const source = tokens.map(({ symbol }) => symbol);
  tokens.forEach((token, at) => {
    const word = source[at] ?? "";
    // "De" is "from" only where an "a" follows: "de Bogotá a Madrid", but "3 de abril".
    const from =
      word === "de" &&
      (source.slice(at + 2, at + 6).some((next) => next === "a") || /^sal/.test(source[at - 1] ?? "")) &&
      !/^\d/.test(source[at - 1] ?? "") &&
      !SPANISH.has(source[at + 1] ?? "");
    token.symbol = from ? "from" : (SPANISH.get(word) ?? word);
  });
  source.forEach((_, at) => {
    const [, english = []] =
      SPANISH_PHRASES.find(([phrase]) => phrase.every((word, step) => source[at + step] === word)) ?? [];
    english.forEach((word, step) => Object.assign(tokens[at + step] ?? {}, { symbol: standardWord(word) }));
  });
  return "spanish";
}
