// A process of its own, because Playwright's loader cannot import the app's modules.
import { startScriptedModel } from "@/test/scripted-model/server";
import { modelScript } from "./model-script";
import { PORTS } from "./servers";

await startScriptedModel({ port: PORTS.scriptedModel, script: modelScript });
process.send?.("listening");
process.on("disconnect", () => process.exit());
