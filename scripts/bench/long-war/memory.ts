import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { type Measurement, megabytes } from '../measure';

/** In bytes. Pages that processes share are divided between them, so the parts add up. */
interface Memory {
  host: number;
  browser: number;
  /** Node's and Chromium's own program files, which the system can drop and read again at any time. */
  mapped: number;
}

/** What the host and every process of the browser hold. Only Linux tells it apart like this. */
export function memoryOfApp(): Memory[] {
  if (process.platform !== 'linux') return [];
  const rows = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((row) => {
      const [id = 0, parent] = row.trim().split(/\s+/, 2).map(Number);
      return { id, parent, row };
    });
  const family = (id: number): number[] => [id, ...rows.flatMap((each) => (each.parent === id ? family(each.id) : []))];
  const startedWith = (argument: string): number[] =>
    rows.filter(({ parent, row }) => parent === process.pid && row.includes(argument)).flatMap(({ id }) => family(id));
  const [host, browser] = [startedWith('warledger.js'), startedWith('--remote-debugging-pipe')];
  const own = /^Pss_(?:Anon|Shmem): +(\d+)/gm;
  return [
    { host: held(host, own), browser: held(browser, own), mapped: held([...host, ...browser], /^Pss_File: +(\d+)/gm) },
  ];
}

export function mostMemory(samples: Memory[], gigabytes = 1): Measurement[] {
  const all = ({ host, browser, mapped }: Memory): number => host + browser + mapped;
  const [most] = samples.toSorted((a, b) => all(b) - all(a));
  if (!most) return [];
  const share = (name: string, bytes: number, limit?: number): Measurement => ({
    name,
    cost: megabytes(bytes),
    ratio: bytes / 1e9,
    baseline: '1 GB',
    limit,
  });
  return [
    share('Memory', all(most), gigabytes),
    share('  The host', most.host),
    share('  Chromium', most.browser),
    share('  Their mapped program files', most.mapped),
  ];
}

function held(processes: number[], kibibytes: RegExp): number {
  return processes
    .flatMap((id) => [...readFileSync(`/proc/${id}/smaps_rollup`, 'utf8').matchAll(kibibytes)])
    .reduce((sum, [, size]) => sum + 1024 * Number(size), 0);
}
