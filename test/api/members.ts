import type { Client } from "./client";

export const tokenOf = (url: string) => url.split("/").at(-1);

/** Has the visitor accept an invitation. */
export async function join(visitor: Client, url: string, name: string): Promise<Client> {
  const response = await visitor.call("POST", "/api/threads", { body: { invite: tokenOf(url), name } });
  if (!response.ok) throw new Error(await response.text());
  return visitor;
}
