const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

const chores = new Set<() => void>();

/**
 * Has `chore` done if a signal ends the program, until the function returned is called. With no
 * chores, signals are left to the system, which doesn't wait for a long sum to finish.
 */
export function onInterrupt(chore: () => void): () => void {
  if (chores.size === 0) for (const signal of SIGNALS) process.on(signal, end);
  chores.add(chore);
  return () => {
    chores.delete(chore);
    if (chores.size === 0) stopListening();
  };
}

/** It dies of the same signal, so that a shell's loop stops too. */
function end(signal: NodeJS.Signals): void {
  for (const chore of chores) chore();
  stopListening();
  process.kill(process.pid, signal);
}

function stopListening(): void {
  for (const signal of SIGNALS) process.off(signal, end);
}
