import type { ContentPart } from "@ag-ui/core";

/** The text of a message or a tool result, without its images and files. */
export function contentText(content: string | ContentPart[]): string {
  if (typeof content === "string") return content;
  return content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
}
