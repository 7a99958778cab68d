import type { Answer, Question, StudyName } from '@warledger/shared/2-rules/counsel/studies';
import { useEffect, useRef, useState } from 'react';
import type { Finding, FromWorker, ToWorker } from './messages';

export interface Running<Found> extends Finding<Found> {
  /** Keeps the answer so far. */
  stop: () => void;
}

/** How long the worker outlasts its last study, in case the next screen has one too. Ending it frees its memory. */
const KEPT_MS = 1000;

let worker: Worker | undefined;
let ending: ReturnType<typeof setTimeout> | undefined;
const jobs = new Set<number>();
let nextJob = 0;

/** One worker serves every study, so that the engine's code stays warm. Returns the way to cancel. */
function start(name: StudyName, question: unknown, onFinding: (finding: Finding<unknown>) => void): () => void {
  worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const job = nextJob++;
  jobs.add(job);
  clearTimeout(ending);
  const send = (message: ToWorker): void => worker?.postMessage(message);
  const listening = new AbortController();
  worker.addEventListener('message', ({ data }: MessageEvent<FromWorker>) => data.job === job && onFinding(data), {
    signal: listening.signal,
  });
  send({ job, study: { name, question } });
  return () => {
    listening.abort();
    send({ job });
    if (jobs.delete(job) && jobs.size === 0) ending = setTimeout(endWorker, KEPT_MS);
  };
}

function endWorker(): void {
  worker?.terminate();
  worker = undefined;
}

/** Runs a study off the window's thread, afresh whenever the question changes. An old answer is never shown as new. */
export function useStudy<N extends StudyName>(name: N, question: Question<N> | null): Running<Answer<N>> {
  const asked = JSON.stringify(question);
  const [latest, setLatest] = useState<Finding<unknown> & { asked: string }>();
  const cancel = useRef<() => void>(undefined);

  useEffect(() => {
    if (asked === 'null') return;
    cancel.current = start(name, JSON.parse(asked), (finding) => setLatest({ ...finding, asked }));
    return cancel.current;
  }, [name, asked]);

  const finding = latest?.asked === asked ? latest : { progress: 0, answer: null, done: question === null };
  const stop = (): void => {
    cancel.current?.();
    setLatest({ ...finding, done: true, asked });
  };
  return { ...(finding as Finding<Answer<N>>), stop };
}
