import { NativeSelect, SegmentedControl } from '@mantine/core';
import { bpField } from '@warledger/shared/1-core/values/fields';
import { boonsWith } from '@warledger/shared/2-rules/catalogue/custom';
import { boonCautions } from '@warledger/shared/2-rules/catalogue/leaders';
import { COMMANDER_FATES } from '@warledger/shared/3-war/battle/fates';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { ReactNode } from 'react';
import { SettledInput } from '../../../2-kit/SettledInput';
import { useAll, useRecord, useRuleSet, useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import classes from './aftermath.module.css';
import type { ChoiceProps } from './UnitChecklist';

const FATE_NAMES = { killed: 'Killed', captured: 'Captured', escaped: 'Escapes' };

export function BoonChoice({ unit: { participant, choice }, onChoose }: ChoiceProps): ReactNode {
  const ruleSet = useRuleSet();
  const commander = useRecord(participant.commander);
  const rules = useAll('rule').filter(({ retired }) => !retired);
  if (!commander) return null;
  const boons = boonsWith(ruleSet, rules).filter((boon) => boonCautions(ruleSet, commander, boon).length === 0);
  return (
    <div className={classes.choices}>
      <NativeSelect
        aria-label={`Boon for ${commander.name}`}
        w={190}
        flex="none"
        data={[{ value: '', label: 'Choose later' }, ...boons.map((boon) => ({ value: boon.id, label: boon.name }))]}
        value={choice.boon ?? ''}
        onChange={({ currentTarget }) =>
          onChoose({ force: choice.force, boon: boons.find(({ id }) => id === currentTarget.value)?.id })
        }
      />
      <span className={classes.soft}>{boons.find((boon) => boon.id === choice.boon)?.summary}</span>
    </div>
  );
}

export function CommanderChoices({ unit, onChoose }: ChoiceProps): ReactNode {
  const polities = politiesOf(useWar());
  const commander = useRecord(unit.participant.commander);
  if (!commander || !unit.commander) return null;
  const { choice } = unit;
  const { name, polity } = commander;
  const { fate, captivity } = unit.commander;
  const captors = polities.filter(({ id }) => id !== polity);
  const choose = (change: Omit<typeof choice, 'force'>): void => onChoose({ force: choice.force, ...change });
  return (
    <div className={classes.choices}>
      <SegmentedControl
        aria-label={`Fate of ${name}`}
        flex="none"
        data={COMMANDER_FATES.map((value) => ({ value, label: FATE_NAMES[value] }))}
        value={fate}
        onChange={(value) => choose({ commander: COMMANDER_FATES.find((each) => each === value) })}
      />
      {captivity && (
        <>
          <NativeSelect
            aria-label={`Captor of ${name}`}
            w={180}
            data={[
              { value: '', label: say('Held by no {polity}') },
              ...captors.map((each) => ({ value: each.id, label: `Held by ${each.name}` })),
            ]}
            value={captivity.captor ?? ''}
            onChange={({ currentTarget }) =>
              choose({ captor: captors.find(({ id }) => id === currentTarget.value)?.id ?? null })
            }
          />
          <SettledInput
            aria-label={`Ransom of ${name}`}
            w={160}
            flex="none"
            leftSection="Ransom"
            leftSectionWidth={62}
            rightSection="BP"
            schema={bpField}
            value={captivity.ransom}
            onSettle={(ransom) => choose({ ransom })}
          />
        </>
      )}
    </div>
  );
}
