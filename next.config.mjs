/** @type {import("next").NextConfig} */
export default {
  agentRules: false,
  poweredByHeader: false,
  serverExternalPackages: ["@electric-sql/pglite"],
  // `npm test` checks the types; checking them again here would only slow the first start.
  typescript: { ignoreBuildErrors: true },
};
