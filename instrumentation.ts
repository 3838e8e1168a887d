export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === "nodejs") {
    try {
      await (await import("@/lib/operator/start")).start();
    } catch (error) {
      if (!(error instanceof Error) || error.name !== "StartRefused") throw error;
      console.error(
        process.env.TRIPWRIGHT_COMMAND ? error.message : `Tripwright cannot start.\n${error.message}`,
      );
      // Next would carry on, and answer every request with a bare 500.
      globalThis.process.exit(1);
    }
  }
}
