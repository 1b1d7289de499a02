let last = 0;

/** Lets timers, signals and the workers' messages in, if they have waited for a while. */
export async function breathe(): Promise<void> {
  if (performance.now() - last < 4) return;
  await new Promise((resolve) => setTimeout(resolve));
  last = performance.now();
}
