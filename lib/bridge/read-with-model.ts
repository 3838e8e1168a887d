import { Failure } from "@/lib/agent/failure";
import { chooseModel } from "@/lib/agent/model/choose-model";
import { askForBookings, type Shown } from "@/lib/agent/single-requests/read-confirmation";
import { wordsOf } from "@/lib/formats/import/read-file";
import { pictureTypeOf } from "@/lib/formats/import/by-format/refused";
import { contextOf, type ImportContext, UnreadableFile } from "@/lib/formats/import/reservation";
import { settle } from "@/lib/formats/import/resolve/settle";
import { settings } from "@/lib/settings";
import type { ImportReading } from "@/lib/trip/facts/import-reading";
import type { State } from "@/lib/trip/state";
import type { ModelAccess } from "./backend";

async function shownBy(bytes: Buffer, context: ImportContext): Promise<Shown> {
  const type = pictureTypeOf(bytes.toString("latin1", 0, 16));
  if (type === "heic")
    throw new UnreadableFile("Models do not take this kind of photo. Take a screenshot of it.");
  if (type) return { picture: `data:image/${type};base64,${bytes.toString("base64")}` };
  const words = await wordsOf(bytes, context);
  if (!words.trim()) throw new UnreadableFile("It has no words to send. Take a screenshot of it.");
  return { words };
}

/** Sends a picture, or the words of any other file, to the traveller's model. Only for one who has agreed to that. */
export async function readWithModel(
  bytes: Buffer,
  state: State | undefined,
  access: ModelAccess,
  signal: AbortSignal,
): Promise<ImportReading> {
  const context = contextOf(state);
  const model = await chooseModel(settings(), access);
  if (!model) throw new UnreadableFile("No model is turned on.");
  const reservations = await askForBookings(
    await shownBy(bytes, context),
    context.today,
    model,
    signal,
  ).catch((error: unknown) => {
    throw error instanceof Failure ? new UnreadableFile(error.message) : error;
  });
  if (reservations.length === 0) throw new UnreadableFile("The model found no booking in it.");
  return settle({ reservations, unread: [] }, context);
}
