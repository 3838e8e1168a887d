import { isUtf8 } from "node:buffer";

const SAMPLE_BYTES = 32_768;
/** The confidence needed to trust a detected encoding over Windows-1252. A few accented letters fit many. */
const SURE = 60;

/** A file's text, in whichever encoding it was saved. */
export async function decodeText(bytes: Buffer): Promise<string> {
  if (isUtf8(bytes) && !bytes.subarray(0, 8).includes(0)) return new TextDecoder().decode(bytes);
  const [{ analyse }, { default: iconv }] = await Promise.all([import("chardet"), import("iconv-lite")]);
  const [likeliest] = analyse(bytes.subarray(0, SAMPLE_BYTES));
  const isOther =
    likeliest &&
    !/^ISO-8859-1$|^ASCII$|^UTF-8$/.test(likeliest.name) &&
    likeliest.confidence >= (likeliest.name.startsWith("UTF") ? 0 : SURE);
  return iconv.decode(
    bytes,
    isOther && iconv.encodingExists(likeliest.name) ? likeliest.name : "windows-1252",
  );
}
