import { CircleAlert, LoaderCircle, type LucideIcon } from "lucide-react";
import { memo, Suspense, useState } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Fallback } from "@/components/ui/fallback";
import { useLocale } from "@/components/ui/use-locale";
import type { ToolCall } from "@/lib/transcript/transcript";
import { asText, at, humanise, parseJson } from "../json";
import { JsonView } from "./json-view";
import * as renderers from "./renderers";
import { Sources } from "./sources";

const RENDERERS = new Map(Object.values(renderers).map((renderer) => [renderer.name, renderer]));

function Line({ icon: Icon, children }: { icon: LucideIcon; children: string }) {
  return (
    <p className="text-muted flex gap-1.5 text-[0.8125rem]/5 wrap-anywhere">
      <Icon
        aria-hidden
        className={`mt-0.75 size-3.5 shrink-0 ${Icon === LoaderCircle ? "animate-spin" : ""}`}
      />
      {children}
    </p>
  );
}

function AnyTool({ call: { name, args, result }, working }: { call: ToolCall; working: boolean }) {
  return (
    <Disclosure summary={<span className="truncate">{`${working ? "Calling" : "Called"} ${name}`}</span>}>
      <div className="text-ink space-y-1">
        <p className="eyebrow">Given</p>
        <JsonView value={parseJson(args) ?? args} />
        {result !== undefined && (
          <>
            <p className="eyebrow pt-1">Result</p>
            <JsonView value={parseJson(result) ?? result} />
          </>
        )}
      </div>
    </Disclosure>
  );
}

type Props = {
  call: ToolCall;
  working: boolean;
  /** Findings start folded in a card that is still at work, so that all the cards can be seen streaming. */
  folded: boolean;
};

export const ToolCallView = memo(function ToolCallView({ call, working, folded }: Props) {
  const [startsOpen] = useState(!folded);
  const locale = useLocale();
  const renderer = RENDERERS.get(call.name);
  const result = parseJson(call.result) ?? call.result;
  const error = asText(at(result, "error"));
  const plain = <AnyTool call={call} working={working} />;

  if (error) {
    const outcome = at(result, "code") === "cancelled" ? "was cancelled" : `did not work: ${error}`;
    return <Line icon={CircleAlert}>{`${renderer?.labels[0] ?? humanise(call.name)} ${outcome}`}</Line>;
  }
  if (!renderer) return plain;
  const { icon: Icon, labels, View } = renderer;
  if (working) return <Line icon={LoaderCircle}>{`${labels[0]}…`}</Line>;
  if (result === undefined) return null;
  if (!View) return <Line icon={Icon}>{labels[1]}</Line>;

  return (
    <Fallback to={plain}>
      {/* On the server, only a Suspense boundary contains an error. */}
      <Suspense>
        <Disclosure
          flush
          open={startsOpen}
          summary={
            <span title={call.name} className="flex items-center gap-1.5">
              <Icon aria-hidden className="size-3.5" />
              {labels[1]}
            </span>
          }
        >
          <div className="space-y-2">
            <View result={result} args={parseJson(call.args)} locale={locale} />
            <Sources result={result} />
          </div>
        </Disclosure>
      </Suspense>
    </Fallback>
  );
});
