import type { ToolSpec } from "../tool-calls/tool";

type Schema = Record<string, unknown>;

/** A client's own tools may hold anything where a schema belongs. */
const asSchema = (value: unknown): Schema => (value && typeof value === "object" ? (value as Schema) : {});
const entriesOf = (value: unknown) => Object.entries(asSchema(value));
const textOf = (value: unknown) => (typeof value === "string" ? value.replace(/\s+/g, " ") : "");
const FORMATS: Record<string, string> = { date: "YYYY-MM-DD", time: "HH:MM:SS" };

/** A schema on one line, much as TypeScript would write it. */
function shapeOf(value: unknown): string {
  const schema = asSchema(value);
  const choices = schema.anyOf ?? schema.oneOf;
  if (typeof schema.$ref === "string") return schema.$ref.replace(/.*\//, "");
  if ("const" in schema) return JSON.stringify(schema.const);
  if (Array.isArray(schema.enum)) return schema.enum.map((word) => JSON.stringify(word)).join(" | ");
  if (Array.isArray(choices)) return choices.map(described).join(" | ");
  if (schema.items) return `[${described(schema.items)}, ...]`;
  if (schema.properties) {
    const required = new Set([schema.required].flat());
    const fields = entriesOf(schema.properties).map(
      ([name, field]) => `${name}${required.has(name) ? "" : "?"}: ${described(field)}`,
    );
    return `{${fields.join(", ")}}`;
  }
  if (entriesOf(schema.additionalProperties).length > 0)
    return `{[name]: ${described(schema.additionalProperties)}}`;
  const format = textOf(schema.format);
  return FORMATS[format] ?? (format || [schema.type].flat().map(textOf).join(" | ") || "any");
}

function described(schema: unknown): string {
  const description = textOf(asSchema(schema).description);
  return description ? `${shapeOf(schema)} (${description})` : shapeOf(schema);
}

function withShape(value: unknown): Schema {
  const [schema, shape] = [asSchema(value), shapeOf(value)];
  if (shape === schema.type) return schema;
  return { ...schema, description: `${textOf(schema.description)} Shape: ${shape}`.trim() };
}

/** The tool with each parameter's whole shape in its description, for a server that shows the model no more. */
export function spelledOut({ name, description, parameters }: ToolSpec): ToolSpec {
  const schema = asSchema(parameters);
  if (!schema.properties) return { name, description, parameters };
  const named = entriesOf(schema.$defs ?? schema.definitions).map(
    ([type, shape]) => `${type} is ${described(shape)}.`,
  );
  const properties = entriesOf(schema.properties).map(([field, shape]) => [field, withShape(shape)]);
  return {
    name,
    description: [description, ...named].join(" "),
    parameters: { ...schema, properties: Object.fromEntries(properties) },
  };
}
