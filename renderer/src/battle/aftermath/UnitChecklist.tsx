import { Checkbox, Group, NativeSelect } from '@mantine/core';
import { IconPointFilled } from '@tabler/icons-react';
import { type Line, rollKey } from '@warledger/shared/battle/aftermath/checklist';
import type { Choice } from '@warledger/shared/battle/aftermath/choices';
import type { Concluded } from '@warledger/shared/battle/aftermath/conclude';
import { FATE_NAMES } from '@warledger/shared/battle/fates';
import type { Force } from '@warledger/shared/battle/report';
import { defined } from '@warledger/shared/campaign/defined';
import type { Performed } from '@warledger/shared/campaign/perform';
import { diceNotation } from '@warledger/shared/dice/table-dice';
import { FATES } from '@warledger/shared/engine/outcome';
import type { ReactNode } from 'react';
import { HpBar } from '../../kit/HpBar';
import { PolityTag } from '../../kit/PolityTag';
import { DieBox, type TypedBoxes, type TypedDie } from '../DieBox';
import classes from './aftermath.module.css';
import { BoonChoice, CommanderChoices } from './CommanderChoices';

export interface ChoiceProps {
  force: Force;
  preview: Performed<Concluded>;
  choice: Choice;
  /** Changes parts of the unit's choice. */
  onChoose: (change: Choice) => void;
}

interface Props extends ChoiceProps {
  dice: TypedBoxes;
  onType: (key: string, die: TypedDie) => void;
}

export function UnitChecklist(props: Props): ReactNode {
  const { force, preview, choice, onChoose } = props;
  const lines = preview.value.lines.filter((line) => line.force === choice.force);
  return (
    <section className={classes.unit} aria-label={force.name}>
      <Group gap={10} wrap="nowrap">
        <h3>
          <PolityTag id={force.polity}>{force.name}</PolityTag>
        </h3>
        {lines.length === 0 && <span className={classes.soft}>Throwaway: nothing is kept</span>}
        <HpBar hp={force.hpAfter} max={force.maxHp} width={110} />
        <NativeSelect
          aria-label={`Fate of ${force.name}`}
          w={130}
          flex="none"
          data={FATES.map((value) => ({ value, label: FATE_NAMES[value] }))}
          value={force.fate}
          onChange={({ currentTarget }) =>
            onChoose({ force: choice.force, fate: FATES.find((fate) => fate === currentTarget.value) })
          }
        />
      </Group>
      {lines.map((line) => (
        <ChecklistLine key={line.step} {...props} line={line} />
      ))}
    </section>
  );
}

function ChecklistLine({ line, dice, onType, ...props }: Props & { line: Line }): ReactNode {
  const { preview, choice, onChoose } = props;
  const { force, step, text, ticked } = line;
  const roll = preview.rolls.find(({ key }) => key === rollKey(force, step));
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
