import { z } from "zod";
import type { Settings } from "@/lib/settings";

const tagsSchema = z.object({ models: z.array(z.object({ name: z.string().regex(/^[\w.:/@-]+$/) })) });

/** OLLAMA_HOST is Ollama's own setting, and may lack a scheme or a port. */
function originOf(host = "127.0.0.1"): string {
  const url = new URL(host.includes("://") ? host : `http://${host.replace(/^:/, "127.0.0.1:")}`);
  if (!host.includes("://")) url.port ||= "11434";
  if (url.hostname === "0.0.0.0") url.hostname = "127.0.0.1";
  return url.origin;
}

/** Words for whoever starts the app, if an Ollama is running that they could plan with. */
export async function mentionOllama({ OFFLINE, OLLAMA_HOST }: Settings): Promise<string | undefined> {
  if (OFFLINE) return undefined;
  try {
    const origin = originOf(OLLAMA_HOST);
    const response = await fetch(`${origin}/api/tags`, {
      signal: AbortSignal.timeout(700),
      redirect: "error",
    });
    const { models } = tagsSchema.parse(await response.json());
    const model = models.find(({ name }) => !/embed|minilm|bge/.test(name))?.name;
    const first = model ? "" : "run `ollama pull gpt-oss:20b` and ";
    return `Ollama is running. To plan with it, ${first}set OPENAI_BASE_URL=${origin}/v1 and OPENAI_MODEL=${model ?? "gpt-oss:20b"}`;
  } catch {
    return undefined;
  }
}
