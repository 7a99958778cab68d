import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PATIENCE_MS = 15_000;
const LOOK_EVERY_MS = 1000;

/** Files come and go while they are being counted, and one that has gone counts for nothing. */
async function bytesIn(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true }).catch(() => [])) {
    const stats = await stat(join(folder, name)).catch(() => undefined);
    if (stats?.isFile()) bytes += stats.size;
  }
  return bytes;
}

/**
 * Runs the electron package's own installer, which would wait for ever on a network that never answers.
 * A slow download may take as long as it needs: only one that stops growing is given up.
 */
export async function downloadElectron(
  folder: string,
  env: NodeJS.ProcessEnv,
  patienceMs = PATIENCE_MS,
): Promise<boolean> {
  const scratch = await mkdtemp(join(tmpdir(), 'warledger-electron-'));
  const unpacked = join(folder, 'dist');
  const installer = spawn(process.execPath, [join(folder, 'install.js')], {
    env: { ...env, TMPDIR: scratch, TEMP: scratch, TMP: scratch },
    stdio: 'ignore',
  });
  const patience = setTimeout(() => installer.kill(), patienceMs);
  let seen = 0;
  const watch = setInterval(async () => {
    const bytes = (await bytesIn(scratch)) + (await bytesIn(unpacked));
    if (bytes === 0 || bytes === seen) return;
    if (seen === 0) console.error('Downloading Electron, for the first start only.');
    seen = bytes;
    patience.refresh();
  }, LOOK_EVERY_MS);

  const [code] = await once(installer, 'exit');
  clearInterval(watch);
  clearTimeout(patience);
  await rm(scratch, { recursive: true, force: true });
  // Half an Electron would pass for a whole one at the next start.
  if (code !== 0) await rm(unpacked, { recursive: true, force: true });
  return code === 0;
}
