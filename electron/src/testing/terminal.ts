import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { runCli } from '../cli/program';
import { contentsOf, scratchFolder } from './scratch';

/** Runs command lines in a scratch folder that holds these files. */
export function terminalWith(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  const at = (name: string): string => join(folder, name);
  vi.stubEnv('WARLEDGER_LIBRARY', at('library'));
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const [name, contents] of Object.entries(files)) writeFileSync(at(name), contents);
  const openApp = vi.fn();

  async function run(line: string): Promise<{ code: number; out: string; err: string }> {
    const args = line.split(' ').filter(Boolean);
    const printed = { out: '', err: '' };
    const writer = (stream: 'out' | 'err') => (text: string) => {
      printed[stream] += text;
    };
    const inFolder = args.map((arg) => (/\.[a-z]+$/.test(arg) ? at(arg) : arg));
    const code = await runCli(inFolder, openApp, { out: writer('out'), err: writer('err') });
    return { code, ...printed };
  }

  async function json(line: string): Promise<unknown> {
    const { code, out, err } = await run(line);
    expect([err, code]).toEqual(['', 0]);
    return JSON.parse(out);
  }

  async function expectRefusal(line: string, cause: string): Promise<void> {
    const before = contentsOf(folder);
    const { code, out, err } = await run(line);
    expect(err).toContain(cause);
    expect(err).toMatch(/^warledger: .+\n$/);
    expect([code, out, contentsOf(folder)]).toEqual([1, '', before]);
  }
  return { folder, at, openApp, run, json, expectRefusal };
}
