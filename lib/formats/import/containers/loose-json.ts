/** Senders fill JSON from templates, which leave raw line breaks, trailing commas and comment marks in it. */
export function parseLooseJson(text: string): unknown {
  const mended = text
    .replace(/[\r\n\t\u00a0]/g, " ")
    .replace(/"(?:[^"\\]|\\.)*"?|, *(?=[}\]])|(?:\/\/ ?)?(?:<!--|-->|<!\[CDATA\[|\]\]>)/g, (found) =>
      found.startsWith('"') ? found : "",
    );
  return JSON.parse(mended);
}
