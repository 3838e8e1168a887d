import { startScriptedModel } from "@/test/scripted-model/server";
import { scriptFor, type Workload } from "./model-script";

const model = await startScriptedModel();

// Each message sets the workload, and is answered with the requests made since the last.
process.on("message", ({ workload, report }: { workload: Workload; report: boolean }) => {
  model.script = scriptFor(workload);
  const requests = model.requests.splice(0);
  process.send?.(report ? requests : []);
});
process.on("disconnect", () => process.exit());
process.send?.(model.env);
