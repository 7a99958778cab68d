import { NativeSelect } from '@mantine/core';
import { canWinTactic } from '@warledger/shared/3-war/aftermath/spoils';
import { tacticsToLearn } from '@warledger/shared/3-war/army/tactics';
import type { ReactNode } from 'react';
import classes from './aftermath.module.css';
import type { ChoiceProps } from './UnitChecklist';

export function TacticChoice({ unit: { unit, participant, choice }, onChoose }: ChoiceProps): ReactNode {
  if (!unit || !canWinTactic(unit)) return null;
  const tactics = tacticsToLearn(unit);
  return (
    <div className={classes.choices}>
      <NativeSelect
        aria-label={`Tactic for ${participant.label}`}
        w={190}
        flex="none"
        data={[{ value: '', label: 'Choose later' }, ...tactics.map(({ id, name }) => ({ value: id, label: name }))]}
        value={choice.tactic ?? ''}
        onChange={({ currentTarget }) =>
          onChoose({ force: choice.force, tactic: tactics.find(({ id }) => id === currentTarget.value)?.id })
        }
      />
      <span className={classes.soft}>{tactics.find(({ id }) => id === choice.tactic)?.summary}</span>
    </div>
  );
}
