/** What the page says of a trip beyond what its text export does. A number stands for any. */
export const PAGE_PHRASES = [
  "What changed",
  "Nothing planned.",
  "from your stay",
  "1 of 2 done",
  "It can sell out.",
  "The dates are model-written rules of thumb, not the sellers’ own.",
  "AI tip",
  "Estimate",
  "Booked",
  "Pinned",
  "typical",
  "45 min · 1 h · 1 h 30 · about 2 h · about 2 h 30",
  "Make this change",
  "Leave it as it is",
  "Do it anyway",
];
