import { memo } from "react";
import renderMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { ExternalLink } from "@/components/ui/external-link";

const components: Components = {
  a: ({ href, children }) => <ExternalLink href={href}>{children}</ExternalLink>,
  // Loading an image would tell its host about the reader, and a model can be talked into writing one.
  img: ({ alt }) => <span>{alt}</span>,
  input: ({ checked }) => <span>{checked ? "☑" : "☐"}</span>,
  h1: "h3",
  h2: "h3",
  table: ({ children }) => (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- Safari scrolls by keyboard only what has focus.
    <div className="overflow-x-auto" tabIndex={0}>
      <table className="w-full">{children}</table>
    </div>
  ),
};

const Block = memo(function Block({ text }: { text: string }) {
  try {
    // A single tilde means "about" far more often than it strikes anything out.
    return renderMarkdown({
      children: text,
      components,
      remarkPlugins: [[remarkGfm, { singleTilde: false }]],
    });
  } catch {
    // Quotes or lists nested thousands deep overflow the parser's stack.
    return <p>{text}</p>;
  }
});

/** While it streams, each paragraph is parsed apart, so that a token costs no more than its own paragraph. */
export function Markdown({ text, streaming }: { text: string; streaming?: boolean }) {
  const blocks = streaming && !text.includes("```") ? text.split(/\n\n(?=\S)/) : [text];
  return blocks.map((block, index) => <Block key={index} text={block} />);
}
