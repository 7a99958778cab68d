import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { downloadElectron } from './download-electron';
import { provideElectronPackage } from './electron-package';

type Found = { path: string } | { obstacle: string };

interface Machine {
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
  getuid?: () => number;
}

const TRIAL_LIMIT_MS = 60_000;

/** The terminal of an editor built on Electron may pass this on, and it would start ours as plain Node. */
export function withoutNodeMode(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { ...env, ELECTRON_RUN_AS_NODE: undefined };
}

function obstacleOn({ env, platform, getuid }: Machine): string | undefined {
  if (env.WARLEDGER_HOST === 'browser') return 'WARLEDGER_HOST asks for the browser host';
  if (platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) return 'There is no display for an Electron window';
  // Someone who names an Electron of their own may have wrapped it to drop root.
  if (getuid?.() === 0 && !env.ELECTRON_OVERRIDE_DIST_PATH) return 'Electron cannot sandbox a window as root';
  return undefined;
}

/** The binary is fetched at first use. */
async function provideBinary(app: string, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  if (env.ELECTRON_OVERRIDE_DIST_PATH) return join(env.ELECTRON_OVERRIDE_DIST_PATH, 'electron');
  const folder = provideElectronPackage(app);
  if (!folder) return undefined;
  const present = existsSync(join(folder, 'path.txt'));
  return present || (await downloadElectron(folder, env)) ? createRequire(import.meta.url)(folder) : undefined;
}

/** An Electron that runs on this machine, or why there is none. `app` is the folder of Warledger's package.json. */
export async function findElectron(app: string, machine: Machine = process): Promise<Found> {
  const obstacle = obstacleOn(machine);
  if (obstacle) return { obstacle };
  const path = await provideBinary(app, machine.env);
  if (!path) return { obstacle: 'Electron could not be downloaded' };

  // Missing system libraries, or a Linux that forbids its sandbox, show only when it is run.
  const trial = spawnSync(path, ['--version'], { env: withoutNodeMode(machine.env), timeout: TRIAL_LIMIT_MS });
  if (trial.status === 0) return { path };
  const cause = trial.error?.message ?? trial.stderr.toString().trim().split('\n')[0];
  return { obstacle: `Electron does not start here (${cause})` };
}
