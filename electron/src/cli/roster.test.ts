import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { runCli } from './program';

it('a roster is read in the encoding given, and what is passed over is said beside the result', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'warledger-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'army.csv');
  writeFileSync(path, 'Name,Size,HD,AC\nArchers\n\xa3ucznicy,V,2,14', 'latin1');
  const run = async (...args) => {
    const [out, err] = [[], []];
    const terminal = { out: (text) => out.push(text), err: (text) => err.push(text) };
    expect(await runCli([...args, '--encoding', 'windows-1250'], undefined, terminal)).toBe(0);
    return [JSON.parse(out.join('')), err];
  };
  const remark = 'Row 2 is passed over: “Archers” has no figures';

  expect(await run('roster', path)).toMatchObject([[{ name: 'Łucznicy' }], [`warledger: ${remark}\n`]]);
  const [shown] = await run('new', join(folder, 'war.warledger'), '--roster', path, '--treasury', '5');
  expect(shown).toMatchObject({ units: [{ name: 'Łucznicy' }], notices: [remark] });
});
