type Answer<T> = { value: T } | { fault: string };

/** A worker that does one kind of job, and answers in the order in which it was asked. */
export class WorkerQueue<Job, Product> {
  private readonly waiting: ((answer: Answer<Product>) => void)[] = [];

  constructor(private readonly worker: Worker) {
    worker.onmessage = ({ data }) => this.waiting.shift()?.(data);
    worker.onerror = ({ message }) => this.abandon(message || 'The map’s worker did not start');
  }

  run(job: Job): Promise<Product> {
    this.worker.postMessage(job);
    return new Promise((resolve, reject) => {
      this.waiting.push((answer) => ('value' in answer ? resolve(answer.value) : reject(new Error(answer.fault))));
    });
  }

  /** Ends the worker, which frees all that it holds. */
  close(): void {
    this.worker.terminate();
    this.abandon('The map was closed');
  }

  private abandon(fault: string): void {
    for (const answer of this.waiting.splice(0)) answer({ fault });
  }
}

/** The worker's side. */
export function answerJobs<Job, Product>(work: (job: Job) => Promise<Product>): void {
  let last = Promise.resolve();
  addEventListener('message', ({ data }: MessageEvent<Job>) => {
    last = last
      .then(() => work(data))
      .then(
        (value) => postMessage({ value }, { transfer: value instanceof ImageBitmap ? [value] : [] }),
        (error: Error) => postMessage({ fault: error.message }),
      );
  });
}
