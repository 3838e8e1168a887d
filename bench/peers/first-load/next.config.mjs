import path from "node:path";

export default {
  agentRules: false,
  // With the checkout as its root, Next would run the product's instrumentation here, and open its database.
  turbopack: { root: path.join(import.meta.dirname, "../..") },
  typescript: { ignoreBuildErrors: true },
};
