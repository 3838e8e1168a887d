import { Markdown } from "../on-demand";

export function Prose({ text, streaming }: { text: string; streaming?: boolean }) {
  return (
    <div className="markdown" dir="auto">
      <Markdown text={text} streaming={streaming} standIn={<p className="whitespace-pre-wrap">{text}</p>} />
    </div>
  );
}
