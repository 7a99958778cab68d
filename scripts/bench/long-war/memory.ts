import { execFileSync } from 'node:child_process';

export interface Memory {
  host: number;
  browser: number;
}

/**
 * The bytes that the host and all of the browser's processes hold, by `ps`. Linux divides the pages that they share
 * between them; elsewhere each is charged for them in full. Windows has no `ps`.
 */
export function memoryOfApp(): Memory | undefined {
  if (process.platform === 'win32') return undefined;
  const size = process.platform === 'linux' ? 'pss' : 'rss';
  const rows = execFileSync('ps', ['-A', '-ww', '-o', `pid=,ppid=,${size}=,args=`], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((row) => {
      const [id, parent, kibibytes] = row.trim().split(/\s+/, 3).map(Number);
      return { id, parent, bytes: (kibibytes || 0) * 1024, row };
    });
  const heldBy = ({ id, bytes }: (typeof rows)[number]): number =>
    rows.filter(({ parent }) => parent === id).reduce((sum, child) => sum + heldBy(child), bytes);
  const heldByChild = (argument: string): number =>
    rows
      .filter(({ parent, row }) => parent === process.pid && row.includes(argument))
      .reduce((sum, child) => sum + heldBy(child), 0);
  return { host: heldByChild('warledger.js'), browser: heldByChild('--remote-debugging-pipe') };
}
