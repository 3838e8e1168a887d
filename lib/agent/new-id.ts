import { randomBytes } from "node:crypto";

/** Ids on the wire are ours: providers leave theirs out, or use one twice. */
export const newId = (kind: "msg" | "call" | "card") => `${kind}_${randomBytes(8).toString("hex")}`;
