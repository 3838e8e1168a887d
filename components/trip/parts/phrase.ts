import { createContext, use } from "react";
import { asWritten, type Phrase } from "@/lib/trip/language/phrasebook";

export const PhraseContext = createContext<Phrase>(asWritten);

export const usePhrase = () => use(PhraseContext);

/** Our words about a trip, in its language. */
export function Phrased({ children = "" }: { children: string | undefined }) {
  return usePhrase()(children);
}
