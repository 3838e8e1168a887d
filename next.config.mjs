import { listPrecache } from "./scripts/list-precache.js";

const EVERYWHERE = {
  "X-Content-Type-Options": "nosniff",
  // The address of a share page or an invitation is its secret.
  "Referrer-Policy": "same-origin",
  "Cross-Origin-Opener-Policy": "same-origin",
};
const API = {
  "Cache-Control": "no-store, no-transform",
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
};
const listOf = (headers) => Object.entries(headers).map(([key, value]) => ({ key, value }));

/** @type {import("next").NextConfig} */
export default {
  // Otherwise `next dev` writes files into the checkout.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Together they take 350 MB, for a build that most people make once.
    turbopackFileSystemCacheForBuild: false,
    turbopackSourceMaps: false,
  },
  poweredByHeader: false,
  compiler: { runAfterProductionCompile: listPrecache },
  output: process.env.STANDALONE ? "standalone" : undefined,
  outputFileTracingRoot: import.meta.dirname,
  outputFileTracingIncludes: {
    "/**": ["./prisma/migrations/**"],
    // Node starts this worker from its own file, which no bundle imports.
    "/api/imports": [
      "./lib/formats/import/containers/pdf-worker.js",
      "./node_modules/unpdf/{package.json,dist/*.mjs}",
    ],
  },
  serverExternalPackages: ["@electric-sql/pglite"],
  images: { unoptimized: true },
  // `npm test` checks the types; checking them again here would only slow the first start.
  typescript: { ignoreBuildErrors: true },
  headers: async () => [
    { source: "/:path*", headers: listOf(EVERYWHERE) },
    { source: "/api/:path*", headers: listOf(API) },
  ],
};
