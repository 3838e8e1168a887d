import type { Problem } from "@/lib/trip/trip";

// The built-in planner's phrases. Its words are Markdown.

const lowerFirst = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);
export const sentence = (text: string) => (/[.!?]["”)]?$/.test(text) ? text : `${text}.`);

/** Names and quotes can hold a traveller's or a provider's text, which must not turn into markup. */
export const plain = (text: string) => text.replace(/[\\`*_[\]<>~|]/g, "\\$&").replace(/\s+/g, " ");

export const bullets = (lines: string[]) => lines.map((line) => `- ${plain(line)}`).join("\n");
export const paragraphs = (...blocks: (string | false | undefined)[]) => blocks.filter(Boolean).join("\n\n");

/** A heading over a list, or nothing for an empty one. */
export function section(heading: string, lines: string[] = []): string | undefined {
  return lines.length > 0 ? `**${heading}**\n\n${bullets([...new Set(lines)])}` : undefined;
}

/** Remedies are alternatives, and must not read as steps. */
export function problemInWords({ message, remedies = [] }: Problem): string {
  const choices = remedies.map((remedy, index) => (index > 0 ? `Or ${lowerFirst(remedy)}` : remedy));
  return [message, ...choices].map(sentence).join(" ");
}
