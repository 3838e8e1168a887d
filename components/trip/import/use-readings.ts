import { useEffect, useState } from "react";
import { apiJson, messageOf } from "@/components/ui/api";
import type { ImportReading } from "@/lib/trip/facts/import-reading";

/** What one file gave. With `failure`, nothing of it was read. */
export type FileReading = ImportReading & { file: File; failure?: string; isByModel?: boolean };

/** The thread's trip is evidence too: for a year, a namesake or a zone. */
async function read(file: File, thread: string | undefined, isByModel = false): Promise<FileReading> {
  const query = new URLSearchParams({
    name: file.name,
    ...(thread && { thread }),
    ...(isByModel && { reader: "model" }),
  });
  try {
    return {
      ...(await apiJson<ImportReading>(`/api/imports?${query}`, { method: "POST", body: file })),
      file,
      isByModel,
    };
  } catch (error) {
    return { bookings: [], unread: [], file, failure: messageOf(error) };
  }
}

/** `readings` is undefined while the files are being read. */
export function useReadings(files: File[], threadId: string | undefined) {
  // A new thread gets its id with its first edit, which is no reason to read the files again.
  const [thread] = useState(threadId);
  const [result, setResult] = useState<{ files: File[]; readings: FileReading[]; model?: string }>();

  useEffect(() => {
    let wanted = true;
    async function readAll() {
      const readings = [];
      for (const file of files) readings.push(await read(file, thread));
      const needsHelp = readings.some(({ failure, unread }) => failure ?? unread.length > 0);
      const offered = needsHelp
        ? await apiJson<{ model?: string }>("/api/imports").catch(() => undefined)
        : undefined;
      if (wanted) setResult({ files, readings, model: offered?.model });
    }
    void readAll();
    return () => {
      wanted = false;
    };
  }, [files, thread]);

  /** Where the model fails, what was read before stands. */
  async function askModel(file: File) {
    const reading = await read(file, thread, true);
    if (reading.failure) throw new Error(reading.failure);
    setResult(
      (before) =>
        before && {
          ...before,
          readings: before.readings.map((each) => (each.file === file ? reading : each)),
        },
    );
  }

  const current = result?.files === files ? result : undefined;
  return { readings: current?.readings, model: current?.model, askModel };
}
