/** What a title's own words say of when something happens, and for how long. */
export type Occasion = {
  words: RegExp;
  suits: { from: string; until: string };
  minutes?: number;
  meal?: "lunch" | "dinner";
  /** Its hours follow the sun, where they can be worked out. */
  sun?: "sunrise" | "sunset";
  /** It makes sense only within its hours, so it is never moved outside them. */
  isBound?: true;
};

const hours = (from: string, until: string) => ({ suits: { from, until } });
const bound = (from: string, until: string) => ({ ...hours(from, until), isBound: true as const });

export const DINNER: Occasion = { words: /\b(dinner|supper)\b/i, meal: "dinner", ...hours("19:00", "23:00") };

export const SHOW: Occasion = {
  words:
    /\b(concert|show|gig|opera|ballet|theat(re|er)|musical|cabaret|comedy|jazz|fado|flamenco|karaoke)\b(?!.*\b(class|lesson|tour|museum)\b)/i,
  minutes: 120,
  ...hours("19:00", "23:55"),
};

/** The first that matches holds, so a time that is spelt out comes before what is usual for the activity. */
const OCCASIONS: Occasion[] = [
  { words: /\b(sunset|sundown\w*|dusk)\b/i, sun: "sunset", ...bound("17:00", "22:00") },
  { words: /\b(sunrise|dawn|balloon\w*)\b/i, sun: "sunrise", ...bound("05:00", "10:00") },
  { ...DINNER, words: /\bdinner (show|cruise|theat(re|er))\b/i, minutes: 150, isBound: true },
  DINNER,
  { words: /\blunch\b/i, meal: "lunch", ...hours("12:00", "15:30") },
  { words: /\bpicnic\b/i, ...hours("12:00", "16:00") },
  { words: /\bbreakfast\b/i, minutes: 60, ...hours("08:00", "11:00") },
  { words: /\b(brunch|morning)\b/i, ...hours("08:00", "12:30") },
  { words: /\b(afternoon|matin[eé]e|siesta)\b/i, ...hours("13:00", "18:00") },
  {
    words: /\b(stargazing|northern lights|aurora|night ?club|clubbing|fireworks)\b/i,
    ...bound("21:00", "23:55"),
  },
  { words: /\b(evening|night|nightlife|crawl|ghost)\b/i, ...bound("19:00", "23:55") },
  { words: /\b(drinks|cocktails?|aperiti(f|vo)|bars?|pub|tapas)\b/i, ...hours("18:00", "23:55") },
  SHOW,
  { words: /\bwedding\b/i, minutes: 360, ...hours("13:00", "23:55") },
  { words: /\b(match|game|races)$/i, minutes: 150, ...hours("13:00", "23:55") },
  { words: /\b(tasting|massage|hammam)\b/i, ...hours("14:00", "20:00") },
  {
    words: /\b(class|workshop|hik(e|ing)|safari|rafting|diving|golf)\b/i,
    minutes: 180,
    ...hours("09:00", "18:00"),
  },
  {
    words:
      /\b(beach|cruise|boat|kayak\w*|surf\w*|snorkel\w*|bike|cycling|shopping|spa|tour|lessons?|ride|dive|trip|excursion)\b/i,
    minutes: 120,
    ...hours("09:30", "19:00"),
  },
];

export const occasionOf = (title: string) => OCCASIONS.find(({ words }) => words.test(title));
