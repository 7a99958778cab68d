import { expect, it } from 'vitest';
import { toMarkdown } from './markdown';
import { heading, numeric, paragraph, table } from './printout';

const page = (...blocks) =>
  toMarkdown({ kind: 'Roster', title: 'Aldmark', subtitle: 'Week 3', campaign: 'Test', audience: 'gm', blocks });
const body = (block) => page(block).split('\n\n').slice(2).join('\n\n').trimEnd();

it('writes headings, tables and totals', () => {
  const units = table(['Unit', numeric('hp')], [[{ text: 'Pikes', note: 'Size V' }, '16']], ['All', '16']);
  expect(page(heading('Units'), units)).toBe(`# Aldmark

*Roster · Week 3 · Test*

## Units

| Unit | hp |
| --- | --: |
| Pikes (Size V) | 16 |
| **All** | **16** |
`);
});

it.each([
  ['Orrin’s "Wolves" & <b>Sons</b>, 狼', 'Orrin’s "Wolves" \\& \\<b\\>Sons\\</b\\>, 狼'],
  ['__proto__', '\\_\\_proto\\_\\_'],
  ['=1+1', '\\=1+1'],
  ['1. Legion', '1\\. Legion'],
  ['- none', '\\- none'],
  ['one\u2028# two\n\n    three', 'one \\# two three'],
  ['![x](http://a.example) www.a.example @everyone', '!\\[x\\](http\\://a.example) www\\.a.example \\@everyone'],
])('keeps %j as text', (text, written) => {
  expect(body(paragraph(text))).toBe(written);
});

it('keeps a bar or a new line inside its cell', () => {
  expect(body(table(['Unit'], [['a | b\nc\\']]))).toBe('| Unit |\n| --- |\n| a \\| b c\\\\ |');
});
