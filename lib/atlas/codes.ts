/** A set of codes, written as one string. */
export const codes = (list: string) => new Set(list.trim().split(/\s+/));
