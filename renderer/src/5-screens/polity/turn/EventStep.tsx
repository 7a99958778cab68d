import { Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { bp, percent, signed } from '@warledger/shared/1-core/text/format';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { titleOf } from '@warledger/shared/3-war/events/locale';
import { previewEvent } from '@warledger/shared/3-war/events/preview';
import { type Happening, ruleOf } from '@warledger/shared/3-war/events/records';
import type { Outcome } from '@warledger/shared/3-war/events/rule';
import { ADVENTURERS } from '@warledger/shared/3-war/events/tables';
import { cellsOf, rowIds } from '@warledger/shared/3-war/rule-tables/table';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import { type ReactNode, useState } from 'react';
import { Command } from '../../../2-kit/buttons';
import { Cautions } from '../../../2-kit/Cautions';
import { MoreMenu } from '../../../2-kit/MoreMenu';
import { act } from '../../../3-session/mirror/act';
import { usePreview, useWar } from '../../../3-session/mirror/hooks';
import { openChangeEvent } from '../../../4-parts/events/PlanDialog';
import { openRewrite } from '../../../4-parts/events/rule-dialogs';
import { Forewarning } from '../../../4-parts/forms/Forewarning';
import { Checks, Outcomes } from './Odds';
import classes from './turn.module.css';
import { useRolls } from './use-rolls';

type Choices = Omit<InputOf<'event.play'>, 'happening'>;
type Hire = NonNullable<Choices['hire']>;

/** One event: its odds, the GM's choices, and then its result, which is shown before it is applied. */
export function EventStep({ happening }: { happening: Happening }): ReactNode {
  const war = useWar();
  const { id, stage, secret } = happening;
  const rule = ruleOf(war, happening.event);
  const [choices, setChoices] = useState<Choices>({});
  const [rolled, setRolled] = useState(false);
  const { attempt, outcome, hire } = choices;
  const help = hire && { bonus: cellsOf(war, ADVENTURERS, hire.levels).bonus, check: hire.check ?? 0 };
  const { details, checks, branches } = previewEvent(war, happening, attempt, help);
  const input = { happening: id, attempt, ...(checks.length > 0 && (outcome ? { outcome } : { hire })) };
  const rolls = useRolls('event.play', input, () => setRolled(true));
  const typed = { answers: rolls.answers, ask: false };
  const result = usePreview('event.play', input, { typed, overrule: true });
  const objection = usePreview('event.play', input, { typed });
  const shown = !rolls.fault && (rolled || !rolls.boxes);
  const isNew = stage === 'new';
  return (
    <Stack gap="xs">
      <div>
        <div className="caption">
          {[isNew ? 'New event' : 'Goes on', secret && 'secret'].filter(Boolean).join(', ')}
        </div>
        <h3 className={classes.heading}>{titleOf(war, happening)}</h3>
        <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
          {[rule.summary, ...details].join(' ')}
        </Text>
      </div>
      <Cautions cautions={rule.judgement ? [rule.judgement] : []} />
      {rule.voluntary && branches.length > 0 && (
        <Checkbox
          label="The leaders try to put it down"
          checked={Boolean(attempt)}
          onChange={({ currentTarget }) => setChoices({ ...choices, attempt: currentTarget.checked })}
        />
      )}
      <Checks checks={checks} />
      <Outcomes
        rows={branches.map(({ name, words, chance }) => [
          chance === undefined ? name : `${name}, ${percent(chance)}`,
          words,
        ])}
      />
      {checks.length > 0 && <Handling checks={checks.length} choices={choices} onChange={setChoices} />}
      {shown && result.ok && (
        <div className={classes.result} role="status" ref={showWhole}>
          {result.value.value.join(' ') || 'Nothing changes.'}
        </div>
      )}
      {(shown || !result.ok) && <Forewarning preview={result.ok ? objection : result} fields />}
      <div className={classes.commands}>
        {rolls.boxes}
        <Command
          variant="filled"
          data-next
          unavailable={rolls.fault}
          onClick={() => (shown ? act('event.play', input, { typed }) : setRolled(true))}
        >
          {shown ? 'Apply the event' : 'Roll, and see the result'}
        </Command>
        <Group gap="xs" ml="auto">
          <Command onClick={() => act('event.skip', { happening: id })}>
            {isNew ? (rule.offer ? 'Decline' : 'Skip it') : 'Skip it this turn'}
          </Command>
          <MoreMenu
            name="this event"
            entries={[
              isNew && ['Another event, place or turn…', () => openChangeEvent(happening)],
              ['Change what it does…', () => openRewrite(happening)],
              !isNew && ['End it', () => act('event.end', { happening: id })],
            ]}
          />
        </Group>
      </div>
    </Stack>
  );
}

function showWhole(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

interface HandlingProps {
  checks: number;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

function Handling({ checks, choices, onChange }: HandlingProps): ReactNode {
  const hires = hiresFor(useWar(), checks);
  const { outcome, hire } = choices;
  return (
    <Group grow align="start" gap="xs">
      <NativeSelect
        label="How it goes"
        value={outcome ?? ''}
        data={[
          { value: '', label: 'As the dice say' },
          { value: 'pass', label: 'I rule it a success' },
          ...(checks > 1 ? [{ value: 'split', label: 'I rule that one check fails' }] : []),
          { value: 'fail', label: 'I rule it a failure' },
        ]}
        onChange={({ currentTarget }) =>
          onChange({ ...choices, outcome: (currentTarget.value as Outcome) || undefined })
        }
      />
      {!outcome && (
        <NativeSelect
          label="Hire adventurers"
          value={
            hires.find((each) => each.hire.levels === hire?.levels && each.hire.check === hire.check)?.label ?? 'None'
          }
          data={['None', ...hires.map(({ label }) => label)]}
          onChange={({ currentTarget }) => onChange({ ...choices, hire: hires[currentTarget.selectedIndex - 1]?.hire })}
        />
      )}
    </Group>
  );
}

function hiresFor(war: War, checks: number): { label: string; hire: Hire }[] {
  const which = checks > 1 ? [' on the first check', ' on the second check'] : [''];
  return rowIds(ADVENTURERS).flatMap((levels) => {
    const { bonus, price } = cellsOf(war, ADVENTURERS, levels);
    return which.map((words, check) => ({
      label: `${ADVENTURERS.rows[levels].name}: ${signed(bonus)}${words} for ${bp(price)}`,
      hire: { levels, check },
    }));
  });
}
