import { z } from "zod";
import { type Operation, operationSchema } from "../operations";
import { type GroupOperation, groupOperationSchemas } from "./group";

/** What a person can send as a direct edit. */
export const editOperationSchema = z.discriminatedUnion("op", [
  ...operationSchema.options,
  ...groupOperationSchemas,
]);

export type EditOperation = Operation | GroupOperation;

export const isGroupOperation = (operation: EditOperation): operation is GroupOperation =>
  groupOperationSchemas.some(({ shape }) => shape.op.value === operation.op);

export const isOperation = (operation: EditOperation): operation is Operation => !isGroupOperation(operation);
