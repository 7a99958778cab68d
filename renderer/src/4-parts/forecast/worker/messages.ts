import type { StudyName } from '@warledger/shared/2-rules/counsel/studies';

/** Without a study, it drops the job. */
export interface ToWorker {
  job: number;
  study?: { name: StudyName; question: unknown };
}

export interface Finding<Answer> {
  /** From 0 to 1. */
  progress: number;
  answer: Answer | null;
  done: boolean;
  failure?: string;
}

export interface FromWorker extends Finding<unknown> {
  job: number;
}
