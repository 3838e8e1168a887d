import { ChatOpenAI } from "@langchain/openai";
import { plainGraphServer } from "./server";

const { OPENAI_API_KEY, OPENAI_BASE_URL, OPENAI_MODEL = "gpt-5-mini", PORT = "8000" } = process.env;
if (!OPENAI_API_KEY && !OPENAI_BASE_URL) {
  console.error("Set OPENAI_API_KEY or OPENAI_BASE_URL: this example has no planner of its own.");
  process.exit(1);
}

// The client insists on a key, even for an endpoint that needs none.
const model = new ChatOpenAI({ model: OPENAI_MODEL, apiKey: OPENAI_API_KEY ?? "none", maxRetries: 1 });
plainGraphServer(model).listen(Number(PORT), "127.0.0.1", () => {
  console.log(`Start Tripwright with AGENT_URL=http://127.0.0.1:${PORT}`);
});
