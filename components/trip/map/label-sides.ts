type Box = { x: number; y: number; width: number; height: number };
export type LabelSide = keyof typeof SIDES;

const HEIGHT = 20;
const GAP = 11;
const DOT = 10;

/** Where a label's centre lies from its pin, in order of preference. */
const SIDES = { above: [0, -1], below: [0, 1], right: [1, 0], left: [-1, 0] } as const;

const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/** For each pin on the screen, a side where its name covers no other name or pin, if there is one. */
export function labelSides(pins: { x: number; y: number; name: string }[]): (LabelSide | undefined)[] {
  const taken: Box[] = pins.map(({ x, y }) => ({ x, y, width: DOT, height: DOT }));
  return pins.map(({ x, y, name }) => {
    const width = 12 + 6.5 * name.length;
    for (const side of ["above", "below", "right", "left"] as const) {
      const [across, down] = SIDES[side];
      const box = {
        x: x + across * (GAP + width / 2),
        y: y + down * (GAP + HEIGHT / 2),
        width,
        height: HEIGHT,
      };
      if (taken.some((other) => overlap(box, other))) continue;
      taken.push(box);
      return side;
    }
    return undefined;
  });
}
