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
  "Make this change",
  "Leave it as it is",
  "Do it anyway",
];
