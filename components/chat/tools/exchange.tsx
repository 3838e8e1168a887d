import { asText, at } from "../json";
import { JsonView } from "../json-view";

export function Exchange({ args, result }: { args: unknown; result: unknown }) {
  return (
    <div>
      <p className="text-muted">{asText(at(args, "question"))}</p>
      <div className="font-medium">
        <JsonView value={at(result, "answer") ?? result} />
      </div>
    </div>
  );
}
