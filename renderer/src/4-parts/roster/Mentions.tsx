import { NativeSelect } from '@mantine/core';
import { hexName } from '@warledger/shared/1-core/hexes/hex';
import { counted } from '@warledger/shared/1-core/text/format';
import { TIE_COLUMNS, type TieColumn } from '@warledger/shared/5-papers/roster/columns';
import { CREATE, candidatesFor, type Meaning, type Mention } from '@warledger/shared/5-papers/roster/ties';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { recordOptions } from '../forms/options';
import { rosterColumnName } from './column-name';
import classes from './roster.module.css';

const SHOWN_AT_ONCE = 28;

interface Props {
  mentions: readonly Mention[];
  onChoose: (key: string, meaning: Meaning) => void;
}

/** What each polity, commander and place in the roster is taken to be, which the GM can change. */
export function Mentions({ mentions, onChoose }: Props): ReactNode {
  return TIE_COLUMNS.map((column) => (
    <ColumnMentions
      key={column}
      column={column}
      mentions={mentions.filter((each) => each.column === column)}
      onChoose={onChoose}
    />
  ));
}

function ColumnMentions({ column, mentions, onChoose }: Props & { column: TieColumn }): ReactNode {
  const war = useWar();
  if (mentions.length === 0) return null;
  const noun = rosterColumnName(column).toLowerCase();
  const created = mentions.filter(({ meaning }) => meaning === CREATE).length;
  const shown = mentions.filter(({ doubt }, place) => doubt || place < SHOWN_AT_ONCE);
  return (
    <fieldset className={`${classes.columns} ${classes.mentions}`}>
      <legend className="caption">
        {rosterColumnName(column)} column{created > 0 && ` (${created} to be created)`}
        {shown.length < mentions.length && `, with ${counted(mentions.length - shown.length, 'name')} not shown`}
      </legend>
      {shown.map(({ key, name, rows, meaning, doubt, twin }) => (
        <NativeSelect
          key={key}
          label={name}
          title={name}
          error={meaning === null && doubt}
          description={column === 'commander' && rows > 1 && say(`Leads the first of ${rows} {units}`)}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          data={[
            ...(meaning === null ? [{ value: '', label: 'Choose…', disabled: true }] : []),
            ...(typeof meaning === 'number' ? [{ value: String(meaning), label: `Hex ${hexName(meaning)}` }] : []),
            ...(twin ? [{ value: twin.meaning, label: `The same as ${twin.name}` }] : []),
            { value: CREATE, label: `A new ${noun}` },
            ...recordOptions(candidatesFor(war, column)),
          ]}
          value={meaning ?? ''}
          onChange={({ currentTarget }) => onChoose(key, currentTarget.value as Meaning)}
        />
      ))}
    </fieldset>
  );
}
