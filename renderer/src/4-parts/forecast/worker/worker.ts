import { STUDIES } from '@warledger/shared/2-rules/counsel/studies';
import type { Study } from '@warledger/shared/2-rules/counsel/study';
import type { FromWorker, ToWorker } from './messages';

/** How long a job runs before the others, and any cancellation, get their turn. */
const TURN_MS = 50;
/** A job reports after its first turn, and then this seldom, since the window redraws each answer whole. */
const TURNS_A_REPORT = 6;

const wanted = new Set<number>();

addEventListener('message', ({ data: { job, study } }: MessageEvent<ToWorker>) => {
  if (study) void run(job, () => (STUDIES[study.name] as (question: unknown) => Study<unknown>)(study.question));
  else wanted.delete(job);
});

async function run(job: number, begin: () => Study<unknown>): Promise<void> {
  const report = (finding: Omit<FromWorker, 'job'>): void => postMessage({ job, ...finding });
  wanted.add(job);
  try {
    const study = begin();
    for (let turn = 0; wanted.has(job); turn++) {
      const until = performance.now() + TURN_MS;
      let step = study.next();
      while (!step.done && performance.now() < until) step = study.next();
      if (step.done) {
        report({ progress: 1, answer: step.value, done: true });
        break;
      }
      if (turn % TURNS_A_REPORT === 0)
        report({ progress: step.value.progress, answer: step.value.answer(), done: false });
      await new Promise((resume) => setTimeout(resume));
    }
  } catch (error) {
    report({ progress: 1, answer: null, done: true, failure: (error as Error).message });
  }
  wanted.delete(job);
}
