// Loaded into a server, so that the benchmark can ask what it still holds after a full collection.
process.on("SIGUSR2", () => {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  // The `tripwright` command silences console.log.
  process.stdout.write(`bytes held: ${heapUsed + external}\n`);
});
