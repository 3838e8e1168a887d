import { oneLine } from "../one-line";

export type Html = { markup: string };
type Content = Html | string | number | false | undefined | Content[];

function render(content: Content): string {
  if (Array.isArray(content)) return content.map(render).join("");
  if (typeof content === "object") return content.markup;
  if (content === false || content === undefined) return "";
  return oneLine(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which every value is escaped, unless it came from another such template. */
export const html = (parts: TemplateStringsArray, ...values: Content[]): Html => ({
  markup: parts.map((part, index) => part.replace(/\n\s*/g, "\n") + render(values[index])).join(""),
});
