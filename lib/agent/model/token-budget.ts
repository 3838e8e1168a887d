export type TokenBudget = {
  /** Resolves to a function that settles the reservation, or to nothing when the budget is spent. */
  reserve(tokens: number): Promise<((used: number) => Promise<void>) | undefined>;
};
