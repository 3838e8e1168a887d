import { UnreadableFile } from "../reservation";
import type { Format } from "../walk";

const A_PICTURE = "It is a picture, and the built-in reader reads only text.";
const PICTURES = {
  png: /^\x89PNG/,
  jpeg: /^\xFF\xD8\xFF/,
  gif: /^GIF8/,
  webp: /^RIFF.{4}WEBP/s,
  heic: /^.{4}ftyp(?:hei|mif|avif)/s,
};

export const pictureTypeOf = (start: string) =>
  Object.entries(PICTURES).find(([, signature]) => signature.test(start))?.[0];

const refusal = (reason: string) => () => Promise.reject(new UnreadableFile(reason));

export const picture: Format<Buffer> = {
  matches: (start) => !!pictureTypeOf(start),
  read: refusal(A_PICTURE),
};

export const outlookMessage: Format<Buffer> = {
  matches: (start) => start.startsWith("\xD0\xCF\x11\xE0"),
  read: refusal(
    "It is in Outlook's own format (.msg). Paste its text, or download it as .eml from Outlook on the web.",
  ),
};
