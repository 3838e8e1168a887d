import type { Interrupt } from "@ag-ui/core";
import { asList, asText, asTexts, at, isRecord } from "../json";

type AnswerShape = {
  choices: { label: string; payload: unknown }[];
  /** Absent when a typed answer is not allowed. */
  fromText?: (text: string) => unknown;
};

/** Our specialists want a string. An outside backend may want a yes or no, or either inside an object. */
export function answerShape({ responseSchema, metadata }: Interrupt): AnswerShape {
  const properties = at(responseSchema, "properties");
  const key =
    asText(asList(at(responseSchema, "required"))[0]) ??
    (isRecord(properties) ? Object.keys(properties)[0] : undefined);
  const schema = key ? at(properties, key) : responseSchema;
  const wrap = (value: unknown) => (key ? { [key]: value } : value);

  if (at(schema, "type") === "boolean") {
    return {
      choices: [
        { label: "Yes", payload: wrap(true) },
        { label: "No", payload: wrap(false) },
      ],
    };
  }
  const labels = asTexts(at(schema, "enum") ?? at(metadata, "options"));
  return { choices: labels.map((label) => ({ label, payload: wrap(label) })), fromText: wrap };
}
