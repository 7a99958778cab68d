let queue: Promise<unknown> = Promise.resolve();

/**
 * Whatever changes the mirror waits for what came before. So a request names the revision that the last one left, and
 * news of this window's own doing is heard only after its reply.
 */
export function inTurn<T>(work: () => T | Promise<T>): Promise<T> {
  const turn = queue.then(work);
  queue = turn.catch(() => undefined);
  return turn;
}
