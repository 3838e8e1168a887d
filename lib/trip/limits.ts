/** The stated sizes. Anything past them is refused with the reason. */
export const LIMITS = {
  days: 180,
  stops: 20,
  travellers: 20,
  messageCharacters: 20_000,
} as const;
