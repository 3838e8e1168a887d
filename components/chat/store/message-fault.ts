import { LIMITS } from "@/lib/trip/limits";

/** Why the server would refuse a message, in words for the one who typed it. */
export function faultOf(text: string): string | undefined {
  if (!text.trim()) return "The message is empty. Write something to send.";
  if (Array.from(text).length <= LIMITS.messageCharacters) return undefined;
  return `That is over ${LIMITS.messageCharacters.toLocaleString("en")} characters. Shorten it and send it again.`;
}
