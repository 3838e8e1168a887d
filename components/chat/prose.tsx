import { Fallback } from "@/components/ui/fallback";
import { Markdown } from "./on-demand";

export function Prose({ text, streaming }: { text: string; streaming?: boolean }) {
  return (
    <div className="markdown" dir="auto">
      <Fallback to={<p className="whitespace-pre-wrap">{text}</p>}>
        <Markdown text={text} streaming={streaming} />
      </Fallback>
    </div>
  );
}
