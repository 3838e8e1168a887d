const MOST_REMEMBERED = 5000;

/** Several readers ask about the same words, and folding and searching afresh is most of the cost of a long message. */
export function remembering<Found>(find: (name: string) => Found): (name: string) => Found {
  const known = new Map<string, Found>();
  return (name) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    let found = known.get(name);
    if (found === undefined) known.set(name, (found = find(name)));
    return found;
  };
}
