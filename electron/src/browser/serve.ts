import { startBrowserHost } from './server';

/** Runs the browser host until the terminal stops it. */
export async function serve(pages: string): Promise<void> {
  const { url, close } = await startBrowserHost({ pages });
  console.log(`Warledger is at ${url}`);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, close);
}
