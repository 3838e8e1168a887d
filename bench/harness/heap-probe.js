// Loaded into a server, so that the benchmark can ask what it still holds after a full collection.
process.on("SIGUSR2", () => {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  console.log(`bytes held: ${heapUsed + external}`);
});
