import type { Metadata, Viewport } from "next";
import { connection } from "next/server";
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
  // A page that is built ahead of time would have no nonce on its scripts.
  await connection();
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
