// Some tokens are the time at which the model wrote them. Every process on a machine shares this clock.

export const clock = () => Number(process.hrtime.bigint() / 1000n) / 1000;

export const stamp = () => ` @${Math.round(clock()).toString(36)}`;

export const stampsIn = (text: string) =>
  Array.from(text.matchAll(/@(\w+)/g), ([, time = ""]) => parseInt(time, 36));
