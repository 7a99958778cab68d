import { randomUUID } from 'node:crypto';
import plainFs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Halt } from '@warledger/shared/1-core/values/result';
import { nullIfMissing } from './disk';
import { codeOf, patientFs as fs } from './patience';

const PATIENCE_MS = 5000;
/** A claim is renewed while its holder lives, so an old one is stale even if another process has taken its pid. */
const STALE_MS = 30_000;
const CLAIM_NAME = /^([1-9]\d*)-/;

/** This process's own claims. Any other with its pid is one that could not be withdrawn. */
const ours = new Set<string>();

/**
 * Keeps two programs from writing to one campaign at the same instant. Each puts a claim in a folder beside the file,
 * and goes ahead only if its claim is the one alive. It is held for a write, not for an evening, and a claim left by a
 * crash is removed by its own name, so clearing it can never clear a live one.
 */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const claim = join(dirname(path), `.${basename(path)}.lock`, `${process.pid}-${randomUUID()}`);
  const deadline = Date.now() + PATIENCE_MS;
  const renewal = setInterval(() => plainFs.utimes(claim, new Date(), new Date()).catch(() => undefined), STALE_MS / 6);
  ours.add(basename(claim));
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
    ours.delete(basename(claim));
    await withdraw(claim);
  }
}

async function stake(claim: string): Promise<boolean> {
  const folder = dirname(claim);
  await fs.mkdir(folder).catch(unless('EEXIST'));
  // The last holder may remove the folder at any moment until the claim is in it.
  await fs.writeFile(claim, '').catch(unless('ENOENT'));
  const names = (await fs.readdir(folder).catch(unless('ENOENT'))) ?? [];
  if (!names.includes(basename(claim))) return false;
  // A sync folder or a file manager may put things of its own here.
  for (const name of names.filter((each) => each !== basename(claim) && CLAIM_NAME.test(each))) {
    if (await isAlive(join(folder, name), claim)) return false;
    await remove(join(folder, name));
  }
  return true;
}

async function withdraw(claim: string): Promise<void> {
  await remove(claim);
  await plainFs.rmdir(dirname(claim)).catch(() => undefined);
}

/** A dead claim that stays behind is in nobody's way. */
function remove(claim: string): Promise<void> {
  return fs.rm(claim, { force: true }).catch(() => undefined);
}

/** Its age is told against our own new claim, since a shared drive may keep another time than this computer. */
async function isAlive(claim: string, fresh: string): Promise<boolean> {
  const stats = await fs.lstat(claim).catch(nullIfMissing);
  if (!stats?.isFile() || Math.abs((await fs.lstat(fresh)).mtimeMs - stats.mtimeMs) > STALE_MS) return false;
  const pid = Number(CLAIM_NAME.exec(basename(claim))?.[1]);
  if (pid === process.pid) return ours.has(basename(claim));
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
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
