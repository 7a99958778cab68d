import { useEffect, useState } from 'react';

interface Fetched<T> {
  value?: T;
  fault?: string;
}

/**
 * What `fetch` gives, or why it failed. Both are undefined from the moment that `fetch` changes until it has answered,
 * so the GM's version of a page can never be printed as the players'.
 */
export function useFetched<T>(fetch: () => T | Promise<T>): Fetched<T> {
  const [held, setHeld] = useState<Fetched<T> & { from?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    Promise.resolve()
      .then(fetch)
      .then(
        (value): Fetched<T> => ({ value }),
        (error: Error): Fetched<T> => ({ fault: error.message }),
      )
      .then((answer) => wanted && setHeld({ ...answer, from: fetch }));
    return () => {
      wanted = false;
    };
  }, [fetch]);
  return held.from === fetch ? held : {};
}
