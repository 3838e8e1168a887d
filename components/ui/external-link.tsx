import type { ComponentProps } from "react";

const SAFE_SCHEME = /^(https?:\/\/|mailto:|tel:)/i;

/** Addresses come from models, providers and files. One that could run code is shown as plain text. */
export function ExternalLink({ href, className = "link", children, ...props }: ComponentProps<"a">) {
  if (typeof href !== "string" || !SAFE_SCHEME.test(href)) return <span>{children}</span>;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer" className={className} {...props}>
      {children}
    </a>
  );
}
