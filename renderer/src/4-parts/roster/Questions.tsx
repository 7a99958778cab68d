import { Group, Radio } from '@mantine/core';
import { counted } from '@warledger/shared/1-core/text/format';
import { type Answers, DOUBT_NAMES, DOUBTS } from '@warledger/shared/5-papers/roster/doubts';
import { quoted } from '@warledger/shared/5-papers/roster/lines';
import type { RosterReading } from '@warledger/shared/5-papers/roster/reading';
import type { ReactNode } from 'react';
import classes from './roster.module.css';

interface Props {
  rows: RosterReading['rows'];
  answers: Answers;
  onAnswer: (answers: Answers) => void;
}

/** No answer is chosen to begin with: a default would be a guess. */
export function Questions({ rows, answers, onAnswer }: Props): ReactNode {
  return DOUBT_NAMES.map((name) => {
    const [first, ...others] = rows.flatMap(({ number, problems }) =>
      problems.filter(({ doubt }) => doubt === name).map(({ value = '' }) => `Row ${number} has ${quoted(value)}`),
    );
    if (!first && !answers[name]) return null;
    const example = first && `${first}${others.length > 0 ? ` (and ${counted(others.length, 'more row')})` : ''}. `;
    return (
      <Radio.Group
        key={name}
        className={classes.question}
        mod={{ open: Boolean(first) }}
        size="sm"
        label={`${example ?? ''}${DOUBTS[name].question}`}
        value={answers[name] ?? null}
        onChange={(answer) => onAnswer({ ...answers, [name]: answer })}
      >
        <Group gap="lg">
          {DOUBTS[name].answers.map(({ answer, label }) => (
            <Radio key={answer} value={answer} label={label} size="xs" />
          ))}
        </Group>
      </Radio.Group>
    );
  });
}
