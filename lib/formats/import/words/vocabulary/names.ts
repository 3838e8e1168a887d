import { wordsPattern } from "../../labels";
import type { BookingSort } from "./signs";

/* What tells a name from the words around it. All are matched against plain text. */

/** Words that are typical in the name of each kind of place. */
export const OWN_WORDS: Partial<Record<BookingSort, RegExp>> = {
  stay: wordsPattern(
    "hotel+|hostel|hostal|inn|resort|lodge|suites|dar|apartments?|apartamentos?|appartement|appartamento|apartman|guest ?house|b&b|motel|pen[sz]ione?|pensao|pousada|posada|parador|albergo|auberge|gasthof|gasthaus|gastehaus|residence|residenza|ryokan|riad|hanok|villas?|casa|chalet|cottage|loft|studio|flat|house|haus|camping|campground|campsite|camp|agriturismo|ferienwohnung|ferienhaus|palace|palazzo|quinta|maison|gite|cabin|bungalows?|rooms|homestay|farm|manor|\\p{L}*hutte|\\p{L}*stugan?|vakantiepark|podere|mas|rifugio|refuge|masseria|finca|hacienda|otel",
  ),
  meal: wordsPattern(
    "restaurante?|restaurang|restauracja|ristorante|trattoria|osteria|bistrot?|brasserie|bouchon|cafe|tavern[ae]?|taberna|tasca|grill|kitchen|bar|chez|gasthaus|wirtshaus|sushi|pizzeria|steakhouse|cantina|izakaya|asador|parrilla",
  ),
  visit: wordsPattern(
    "tours?|museum|musee|museo|museu|concerto?|konzert|live|festival|gallery|galleria|exhibition|vs?|symphony|orchestra|opera|musical|cruise|tasting|class|workshop|lesson|show|visita|visite|\\p{L}*fuhrung|experience|day trip|excursion|walk|hike|trek|trail|summit|conference|safari|watching|balloon|snorkel\\p{L}*|kayak\\p{L}*|expedition|entrance|admission|castle|chateau|schloss|castillo|castello|palacio|basilica|cathedral|tower|gardens|marathon|palace|zoo|aquarium",
  ),
};

/** Words for an activity, which is a visit even if it includes a meal or a boat ride. */
export const ACTIVITY = wordsPattern(
  "tour|(?:\\p{L}{1,12}ing|cookery|master) ?class|cruise|workshop|excursion|day trip|safari|walk|hike|trek|snorkel\\p{L}*|watching",
);

/** A party size, such as "4 guests" or "reservation for 2 at". */
export const PARTY =
  /\b(?:reservation|booking) for \d\d? (?:at|on)\b|\b\d\d? ?(?:guests|people|persons|personen|personer|personnes|personas|persone|pessoas|pax)\b|\b(?:guests|people|personen|personnes|personas):? {0,3}\t?\d/;

/** Words in the name of a show's venue, which is a worse title than the show's own name. */
export const HALL = wordsPattern(
  "theat(?:re|er)|teatro|arena|stadium|stadion|stade|estadio|hall|\\p{L}*halle|\\p{L}*saal|zaal|salle|sala|auditorium|ballroom|academy|opera house|cent(?:re|er|ro)|club|pier|terminal",
);

export const SELLER =
  /ticket(?!s? (?:for|to)\b)\S|^ticket|ticket office|box office|billetterie|biglietteria|bilheteira|taquilla|\.com\b/;

/** Words that mark a sentence or a greeting, and so rule out a name. */
export const SPOKEN = wordsPattern(
  "dear|hi|hello|hey|thanks?|we|our|you|your|yours|i|is|are|has|have|was|will|please|regards|wishes|cheers|sincerely|welcome|news|included|hosted|team|sehr|liebe|vielen|danke|ihre?|deine?|wir|sie|ist|gruss?e|merci|votre|vos|nous|vous|est|bonjour|cordialement|equipe|gracias|tus?|sus?|hola|saludos?|equipo|grazie|tu[ao]|saluti|obrigad[oa]|sua|seu|bedankt|uw|je|groet|takk?|tack|din|hej|dziekujemy",
);
export const NOT_AN_OPENING =
  /^(?:see|view|manage|get|best|kind|warm|mit|cher|free|total|page|good|great|enjoy|here|this|it|bring|print|show this|add|modify|cancel|important|entire|all set|what|how)\b/;
/** Words in the title of the document itself, which is not a venue's name. */
export const PAPER = wordsPattern(
  "receipt|invoice|summary|details|information|statement|purchase|rechnung|recapitulatif|riepilogo|resumen|acquisto|compra|e.?ticket|request",
);
export const SIGN_OFF =
  /regards|wishes|cheers|sincerely|all the best|^best,|^thanks,|gruss?e|cordialement|saludos?|saluti|cumprimentos|groet|hilsen|halsningar/;

const THING =
  "stay|staying|booking|booked|booked in|registered|reservation|accommodation|table|room|tickets?|seats?|visit|going|order|dinner|lunch|confirmed|aufenthalt|buchung|reservierung|tisch|besuch|karten|sejour|billets?|places|reserva|estancia|estadia|mesa|entradas?|bilhetes?|ingressos?|soggiorno|prenotazione|tavolo|bigliett[oi]|verblijf|boeking|reservering|tafel|bord|confirmee|confirmada|confermata";

/** Words after which a name follows. */
export const INTRODUCED = new RegExp(
  String.raw`\b(?:(?:${THING})(?: (?:for|fur|pour|para|per|voor) \w+(?: (?:people|guests|person\w+))?)? (?:at|with|for|on|to see|to|in|im|in der|auf der|bei|beim|fur|a l'|a la|a|au|chez|pour|en el|en|no|na|em|para el|para|presso|al|all'|alla|da|per|bij|voor|pa|hos)(?!(?<!')[a-z])|choosing|welcome to|welcoming you (?:to|at)|see(?:ing)? you at|willkommen (?:im|bei)|v[ae]lkommen till?|bienvenue (?:au|chez)|choisi|elegir|scelto|escolher) ?`,
  "g",
);
