import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { serve } from '../browser/serve';
import { findElectron, withoutNodeMode } from './find-electron';

/** This module runs from dist/cli. */
const PACKAGE = join(import.meta.dirname, '../..');

async function openWindow(electron: string, file: string | undefined): Promise<void> {
  const args = file ? [PACKAGE, resolve(file)] : [PACKAGE];
  const desktop = spawn(electron, args, { stdio: 'inherit', env: withoutNodeMode(process.env) });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => desktop.kill(signal));
  const [code, signal] = await once(desktop, 'exit');
  if (code) throw new Error(`The desktop app ended with code ${code}.`);
  if (signal && !desktop.killed) throw new Error(`The desktop app was ended by ${signal}.`);
}

/** Opens the desktop app or, where there can be none, the same screens for a browser. */
export async function openApp(file?: string): Promise<void> {
  const found = await findElectron(PACKAGE);
  if ('path' in found) return openWindow(found.path, file);
  console.log(`${found.obstacle}, so Warledger runs in your browser instead.`);
  await serve(join(PACKAGE, 'dist/renderer'), file);
}
