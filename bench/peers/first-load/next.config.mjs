import path from "node:path";

/** Next and React are the product's own, so that both sizes are above the same empty page. */
export default {
  agentRules: false,
  turbopack: { root: path.join(import.meta.dirname, "../../..") },
  typescript: { ignoreBuildErrors: true },
};
