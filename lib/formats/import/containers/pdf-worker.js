// Plain JavaScript, because Node loads this worker uncompiled. PDF.js cannot pause, so it runs off the main thread.
import { parentPort, workerData } from "node:worker_threads";
import { getDocumentProxy } from "unpdf";

const { bytes, mostPages, mostPieces } = workerData;
try {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0, useSystemFonts: false });
  const pages = [];
  for (let number = 1; number <= Math.min(pdf.numPages, mostPages); number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const view = page.getViewport({ scale: 1 });
    const pieces = items.filter(({ str }) => str?.trim()).slice(0, mostPieces);
    pages.push(
      pieces.map(({ str, transform, width, height }) => {
        const [x, y] = view.convertToViewportPoint(transform[4], transform[5]);
        return { text: str.slice(0, 600), x, y, width, height };
      }),
    );
  }
  parentPort.postMessage({ pages, count: pdf.numPages });
} catch (error) {
  parentPort.postMessage({ fault: error.name });
}
