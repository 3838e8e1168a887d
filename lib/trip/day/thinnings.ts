/** A list whole, then less each one of its spare things, then less two, three and so on of them. The last go first. */
export function thinnings<Thing>(things: readonly Thing[], isSpare: (thing: Thing) => boolean): Thing[][] {
  const spare = things.filter(isSpare).reverse();
  const given = [
    [],
    ...spare.map((thing) => [thing]),
    ...spare.slice(1).map((_, index) => spare.slice(0, index + 2)),
  ];
  return given.map((some: Thing[]) => things.filter((thing) => !some.includes(thing)));
}
