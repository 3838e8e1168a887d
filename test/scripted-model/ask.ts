import { connectModel } from "@/lib/agent/model/connect-model";
import { deploymentEndpoint } from "@/lib/agent/model/endpoint";
import type { ModelRequest } from "@/lib/agent/model/model";
import { readSettings } from "@/lib/settings";
import type { Script, ScriptedReply } from "./script";
import type { startScriptedModel } from "./server";

export const KEY = "very-secret-key-123";

type Options = Partial<ModelRequest> & { env?: object; settle?: (used: number) => Promise<void> };

/** One request through the real client, which the server answers with `reply`. */
export function asker(server: Awaited<ReturnType<typeof startScriptedModel>>) {
  return (reply: ScriptedReply | Script, { env, settle = async () => {}, ...request }: Options = {}) => {
    server.script = typeof reply === "function" ? reply : () => reply;
    const endpoint = deploymentEndpoint(readSettings({ ...server.env, OPENAI_API_KEY: KEY, ...env }));
    const model = connectModel(endpoint, { reserve: async () => settle });
    const messages = [{ role: "user" as const, content: "Hello \ud800" }];
    return model({ messages, tools: [], signal: new AbortController().signal, write: () => {}, ...request });
  };
}
