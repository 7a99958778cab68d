import { realPathOf } from '../files/disk';
import { startBrowserHost } from './server';

/** Runs the browser host until the terminal stops it. */
export async function serve(pages: string, file?: string): Promise<void> {
  const { url, host, close } = await startBrowserHost({ pages });
  if (file) {
    const opened = await host.answer('library.open', { path: await realPathOf(file) });
    if (!opened.ok) console.log(`${opened.failure.message} To bring a file into the library, use Import.`);
  }
  console.log(`Warledger is at ${url}`);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, close);
}
