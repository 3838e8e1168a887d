import type { Metadata, Viewport } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Tripwright", template: "%s · Tripwright" },
  description: "A trip planner with a source on every fact.",
  appleWebApp: { title: "Tripwright" },
};

export const viewport: Viewport = {
  interactiveWidget: "resizes-content",
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#f8f5ee" },
    { media: "(prefers-color-scheme: dark)", color: "#181816" },
  ],
};

export default async function RootLayout({ children }: { children: ReactNode }) {
  // Reading it also keeps pages from being built ahead of time, with no nonce on their scripts.
  const nonce = (await headers()).get("x-nonce") ?? undefined;
  return (
    <html lang="en">
      <head>
        {/* For the style elements that react-aria adds. */}
        <meta name="csp-nonce" nonce={nonce} />
      </head>
      <body>{children}</body>
    </html>
  );
}
