import { z } from "zod";
import type { ToolCall } from "@/lib/transcript/transcript";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { parseMended } from "./mend-arguments";
import { unreadFields, unreadInWords } from "./unread-fields";

/** A call that cannot be carried out. It goes back to the planner, which may try again. */
export class ToolError extends Error {}

export type ToolSpec = { name: string; description: string; parameters: unknown };
export type Tool<Context, Result = unknown> = ToolSpec & { run: (args: unknown, context: Context) => Result };

type Definition<Args, Context, Result> = {
  name: string;
  description: string;
  schema: z.ZodType<Args>;
  /** What a model is told, where that is less than the tool accepts. */
  offered?: z.ZodType;
  /** `unread` says which fields of the call the schema does not have. */
  run: (args: Args, context: Context, unread: string[]) => Result;
};

export function defineTool<Args, Context, Result>(
  definition: Definition<Args, Context, Result>,
): Tool<Context, Result> {
  const { name, description, schema, offered = schema, run } = definition;
  return {
    name,
    description,
    parameters: jsonSchema(offered),
    run(args, context) {
      const read = parse(schema, args);
      return run(read, context, unreadInWords(unreadFields(args, read)));
    },
  };
}

export function parse<Args>(schema: z.ZodType<Args>, args: unknown): Args {
  const parsed = parseMended(schema, args);
  if (!parsed.success) throw new ToolError(`Bad arguments. ${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

export function argumentsOf({ args }: Pick<ToolCall, "args">): unknown {
  try {
    return JSON.parse(args.trim() || "{}");
  } catch {
    throw new ToolError("The arguments are not valid JSON.");
  }
}

/** The call's result as it is logged: the tool's JSON, or `{error}`. */
export async function callTool<Context>(
  tools: Tool<Context>[],
  call: ToolCall,
  context: Context,
): Promise<string> {
  try {
    const tool = tools.find(({ name }) => name === call.name);
    if (!tool) throw new ToolError(`There is no tool named "${call.name}".`);
    return JSON.stringify(await tool.run(argumentsOf(call), context));
  } catch (error) {
    return toolErrorResult(error);
  }
}

export function toolErrorResult(error: unknown): string {
  if (error instanceof ToolError || error instanceof RefusedEdit)
    return JSON.stringify({ error: error.message });
  throw error;
}

const errorSchema = z.object({ error: z.string() });

/** Why a call failed, if it did. A `task` call's result is a report, and no JSON. */
export function errorIn(result: string): string | undefined {
  try {
    return errorSchema.safeParse(JSON.parse(result)).data?.error;
  } catch {
    return undefined;
  }
}

export const succeeded = ({ result }: ToolCall) => result !== undefined && errorIn(result) === undefined;

/** Bounds and long patterns cost tokens on every request, and `parse` enforces them anyway. */
export function jsonSchema(schema: z.ZodType): unknown {
  const { $schema: _, ...parameters } = z.toJSONSchema(schema, {
    io: "input",
    override: ({ jsonSchema: node }) => {
      if (node.pattern?.includes(":[0-5]")) node.description ??= "HH:MM";
      if (node.format === "date" && !node.description)
        Object.assign(node, { description: "YYYY-MM-DD", format: undefined });
      for (const key of [
        "pattern",
        "minItems",
        "additionalProperties",
        "minLength",
        "maxLength",
        "minimum",
        "maximum",
        "maxItems",
        "exclusiveMinimum",
      ]) {
        delete node[key];
      }
      // OpenAI and Gemini know `anyOf` but not `oneOf`.
      if (node.oneOf) Object.assign(node, { anyOf: node.oneOf, oneOf: undefined });
    },
  });
  return parameters;
}
