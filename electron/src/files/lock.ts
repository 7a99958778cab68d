import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Halt } from '@warledger/shared/campaign/result';
import { codeOf } from './disk';

const PATIENCE_MS = 5000;
/** A claim is renewed while its holder lives, so an old one is stale even if another process has taken its pid. */
const STALE_MS = 30_000;

/**
 * Keeps two programs from writing to one campaign at the same instant. Each puts a claim in a folder beside the file,
 * and goes ahead only if its claim is the one alive. It is held for a write, not for an evening, and a claim left by a
 * crash is removed by its own name, so clearing it can never clear a live one.
 */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const claim = join(dirname(path), `.${basename(path)}.lock`, `${process.pid}-${randomUUID()}`);
  const deadline = Date.now() + PATIENCE_MS;
  const renewal = setInterval(() => fs.utimes(claim, new Date(), new Date()).catch(() => undefined), STALE_MS / 6);
  try {
    while (!(await stake(claim))) {
      await withdraw(claim);
      if (Date.now() > deadline) {
        throw new Halt({ kind: 'failed', message: `Another program is writing to ${basename(path)}. Try again.` });
      }
      await sleep(5 + Math.random() * 40);
    }
    return await work();
  } finally {
    clearInterval(renewal);
    await withdraw(claim);
  }
}

async function stake(claim: string): Promise<boolean> {
  const folder = dirname(claim);
  await fs.mkdir(folder).catch(unless('EEXIST'));
  // The last holder may remove the folder at any moment until the claim is in it.
  await fs.writeFile(claim, '').catch(unless('ENOENT'));
  const claims = (await fs.readdir(folder).catch(unless('ENOENT'))) ?? [];
  for (const other of claims.map((name) => join(folder, name)).filter((each) => each !== claim)) {
    if (await isAlive(other)) return false;
    await fs.rm(other, { force: true });
  }
  return claims.includes(basename(claim));
}

async function withdraw(claim: string): Promise<void> {
  await fs.rm(claim, { force: true }).catch(() => undefined);
  await fs.rmdir(dirname(claim)).catch(() => undefined);
}

async function isAlive(claim: string): Promise<boolean> {
  try {
    if (Date.now() - (await fs.stat(claim)).mtimeMs > STALE_MS) return false;
    // Signal 0 only asks whether the process exists.
    return process.kill(Number.parseInt(basename(claim), 10), 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function unless(code: string): (error: unknown) => undefined {
  return (error) => {
    if (codeOf(error) !== code) throw error;
    return undefined;
  };
}
