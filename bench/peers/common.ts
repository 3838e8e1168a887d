import { createServer, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { z } from "zod";

export const PROMPTS = {
  coordinator: "Plan the trip by delegating research, booking and itinerary, then sum up.",
  research: "You describe a destination.",
  booking: "You explain how to get there.",
  itinerary: "You outline the days of a trip.",
  title: "Write a short title for this conversation.",
};

export const TASK = {
  description: "Delegate part of planning a trip to a specialist.",
  schema: z.object({ role: z.enum(["research", "booking", "itinerary"]), task_description: z.string() }),
};

type Input = { threadId: string; runId: string; messages: { role: "user"; content: string }[] };

/** Bare `node:http`: a peer pays for no framework, storage or authentication. */
export function serve(run: (input: Input, response: ServerResponse) => unknown): void {
  const port = Number(process.env.PORT);
  createServer((request, response) => {
    json(request)
      .then((input) => run(input as Input, response))
      .catch((error: Error) => response.destroy(error));
  }).listen(port, "127.0.0.1", () => console.log(`The peer is ready at ${port}`));
}
