import { MessageCircleQuestion } from "lucide-react";
import { asText, at } from "../json";
import { JsonView } from "./json-view";
import type { Renderer } from "./renderer";

function Exchange({ args, result }: { args: unknown; result: unknown }) {
  return (
    <div>
      <p className="text-muted">{asText(at(args, "question"))}</p>
      <div className="font-medium">
        <JsonView value={at(result, "answer") ?? result} />
      </div>
    </div>
  );
}

export const askTraveller: Renderer = {
  name: "ask_traveller",
  icon: MessageCircleQuestion,
  labels: ["Asking you", "Asked you"],
  View: Exchange,
};
