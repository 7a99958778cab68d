import { NativeSelect } from '@mantine/core';
import { counted } from '@warledger/shared/1-core/text/format';
import { entriesFor, type Mends, type UnknownWord } from '@warledger/shared/5-papers/roster/lists';
import type { ReadRow } from '@warledger/shared/5-papers/roster/reading';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { Name } from '../../2-kit/Name';
import { Panel } from '../../2-kit/Panel';
import { RuledList, RuledRow } from '../../2-kit/RuledList';
import { useAll, useRuleSet } from '../../3-session/mirror/hooks';

const SHOWN_AT_ONCE = 20;

interface Props {
  rows: readonly ReadRow[];
  mends: Mends;
  onMend: (mends: Mends) => void;
}

/** Each word that the rules lack, once, to be mended in all of its rows or kept as text. */
export function UnknownWords({ rows, mends, onMend }: Props): ReactNode {
  const vocabulary = { rules: useAll('rule'), ruleSet: useRuleSet() };
  const found = new Map<string, UnknownWord & { rows: number }>();
  for (const word of rows.flatMap(({ problems }) => problems.flatMap((problem) => problem.word ?? []))) {
    found.set(word.key, { ...word, rows: (found.get(word.key)?.rows ?? 0) + 1 });
  }
  const mend = (keys: Iterable<string>, meaning: string | null): void =>
    onMend(new Map([...mends, ...Array.from(keys, (key) => [key, meaning] as const)]));
  if (found.size === 0 && mends.size === 0) return null;
  return (
    <Panel
      flush
      band={found.size > 0 ? 'var(--warn)' : 'var(--gain)'}
      title={
        found.size > 0 ? `${counted(found.size, 'word')} that the rules lack` : `${counted(mends.size, 'word')} settled`
      }
      actions={
        <>
          {mends.size > 0 && <Command onClick={() => onMend(new Map())}>Ask again</Command>}
          {found.size > 1 && <Command onClick={() => mend(found.keys(), null)}>Keep them all as text</Command>}
        </>
      }
    >
      {found.size > 0 && (
        <RuledList>
          {[...found.values()].slice(0, SHOWN_AT_ONCE).map(({ key, column, word, near, rows: count }) => (
            <RuledRow
              key={key}
              name={<Name>{word}</Name>}
              note={`in ${counted(count, 'row')}`}
              actions={
                <>
                  {near && <Command onClick={() => mend([key], near)}>It means {near}</Command>}
                  <NativeSelect
                    w={190}
                    aria-label={`What ${word} means`}
                    data={[
                      { value: '', label: 'It means…' },
                      ...new Set(entriesFor(column, vocabulary).map(({ name }) => name)),
                    ]}
                    value=""
                    onChange={({ currentTarget }) => mend([key], currentTarget.value)}
                  />
                  <Command aria-label={`Keep ${word} as text`} onClick={() => mend([key], null)}>
                    Keep as text
                  </Command>
                </>
              }
            />
          ))}
        </RuledList>
      )}
    </Panel>
  );
}
