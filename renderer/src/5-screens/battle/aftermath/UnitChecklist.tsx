import { Checkbox, Group, NativeSelect } from '@mantine/core';
import { IconPointFilled } from '@tabler/icons-react';
import { diceNotation } from '@warledger/shared/1-core/dice/table-dice';
import { defined } from '@warledger/shared/1-core/values/defined';
import { healthOf } from '@warledger/shared/2-rules/troops/health';
import { type AftermathLine, aftermathRollKey } from '@warledger/shared/3-war/aftermath/checklist';
import type { AftermathChoice } from '@warledger/shared/3-war/aftermath/choices';
import type { UnitPreview } from '@warledger/shared/3-war/aftermath/preview';
import { FATE_NAMES, fatesOf } from '@warledger/shared/3-war/battle/fates';
import { memo, type ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { HpBar } from '../../../2-kit/HpBar';
import { ruleSetInPlay } from '../../../3-session/mirror/words';
import { DieBox, type TypedBoxes, type TypedDie } from '../../../4-parts/battle/DieBox';
import { PolityTag } from '../../../4-parts/tags/PolityTag';
import classes from './aftermath.module.css';
import { BoonChoice, CommanderChoices } from './CommanderChoices';
import { TacticChoice } from './TacticChoice';

export interface ChoiceProps {
  unit: UnitPreview;
  /** Changes parts of the unit's choice. */
  onChoose: (change: AftermathChoice) => void;
}

interface Props extends ChoiceProps {
  dice: TypedBoxes;
  onType: (key: string, die: TypedDie) => void;
}

export const UnitChecklist = memo(function UnitChecklist(props: Props): ReactNode {
  const { unit, onChoose } = props;
  const fates = fatesOf(ruleSetInPlay());
  const { participant, lines, fault } = unit;
  const { force, label, troops, outcome, polity } = participant;
  return (
    <section className={classes.unit} aria-label={label}>
      <Group gap={10} wrap="nowrap">
        <h3>
          <PolityTag id={polity?.id}>{label}</PolityTag>
        </h3>
        <HpBar {...healthOf(troops, outcome.hp)} width={100} />
        <NativeSelect
          aria-label={`Fate of ${label}`}
          w={130}
          flex="none"
          data={fates.map((value) => ({ value, label: FATE_NAMES[value] }))}
          value={unit.fate}
          onChange={({ currentTarget }) =>
            onChoose({ force, fate: fates.find((fate) => fate === currentTarget.value) })
          }
        />
      </Group>
      {!unit.unit && !lines.some(({ step }) => step === 'spawn') && (
        <span className={classes.soft}>It was made for this battle only, so nothing is kept.</span>
      )}
      {fault && (
        <Group gap={8} role="alert">
          <span className={classes.fault}>{fault}</span>
          <Command
            size="compact-xs"
            onClick={() => onChoose({ force, boon: undefined, tactic: undefined, captor: undefined })}
          >
            Drop that choice
          </Command>
        </Group>
      )}
      {lines.map((line) => (
        <ChecklistLine key={line.step} {...props} line={line} />
      ))}
    </section>
  );
});

function ChecklistLine({ line, dice, onType, ...props }: Props & { line: AftermathLine }): ReactNode {
  const { unit, onChoose } = props;
  const { choice, rolls } = unit;
  const { force, step, text, ticked } = line;
  const roll = rolls.find(({ key }) => key === aftermathRollKey(force, step));
  const fault = roll && dice[roll.key]?.fault;
  const tick = (on: boolean | undefined): void => onChoose({ force, ticks: defined({ ...choice.ticks, [step]: on }) });
  const type = (key: string, die: TypedDie): void => {
    onType(key, die);
    // A new die speaks for itself, whatever was ruled of the old one.
    onChoose({
      force,
      ticks: defined({ ...choice.ticks, [step]: undefined }),
      ...(step === 'commander' && { commander: undefined }),
    });
  };
  return (
    <div className={classes.line} data-ruling={line.ruling || undefined}>
      <div>
        {ticked === null ? (
          <div className={classes.stated}>
            <IconPointFilled size={12} aria-hidden />
            {text}
          </div>
        ) : (
          <Checkbox
            label={text}
            checked={ticked}
            onChange={() => tick(!ticked)}
            classNames={{ label: classes.label }}
          />
        )}
        {fault && (
          <div className={classes.fault} role="alert">
            {fault}
          </div>
        )}
        {step === 'morale' && ticked && <TacticChoice {...props} />}
        {step === 'boon' && ticked && <BoonChoice {...props} />}
        {step === 'commander' && <CommanderChoices {...props} />}
      </div>
      {roll && (
        <Group gap={5} wrap="nowrap">
          <span className={classes.soft}>{diceNotation(roll)}</span>
          <DieBox
            roll={roll}
            die={dice[roll.key]}
            placeholder={`${roll.total}`}
            onChange={(die) => type(roll.key, die)}
          />
        </Group>
      )}
    </div>
  );
}
