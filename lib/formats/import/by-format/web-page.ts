import { textOfHtml } from "../containers/html-text";
import { readPage } from "../markup/read-page";
import { together } from "../reservation";
import type { Format } from "../walk";
import { readText } from "./text";

export const webPage: Format<string> = {
  matches: (start) => /^\s*<[!?a-z]/i.test(start) && /<(?:html|body|div|table|script|p|br)\b/i.test(start),
  read: async (html, walk) => together([await readPage(html), await readText(await textOfHtml(html), walk)]),
};
