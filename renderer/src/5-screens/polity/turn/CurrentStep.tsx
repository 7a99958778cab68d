import { Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { hexName } from '@warledger/shared/1-core/hexes/hex';
import { localeOf } from '@warledger/shared/3-war/events/locale';
import type { Sheet } from '@warledger/shared/3-war/government/sheet';
import { STEP_IDS, type Turn } from '@warledger/shared/3-war/government/turn-records';
import { anarchyWarnings, previewStep } from '@warledger/shared/3-war/turn/odds';
import { DEFAULT_CHOICES, type TurnChoices } from '@warledger/shared/3-war/turn/step';
import { type ReactNode, useMemo, useState } from 'react';
import { Command } from '../../../2-kit/buttons';
import { Cautions } from '../../../2-kit/Cautions';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { EdictsPhase } from './EdictsPhase';
import { IncomeCommands } from './IncomeCommands';
import { Checks, Outcomes } from './Odds';
import { outcomeRows } from './outcome-rows';
import classes from './turn.module.css';
import { useRolls } from './use-rolls';

const IN_ANARCHY = 'In anarchy every check comes to 0. Restore order on the Sheet tab.';

interface Props {
  sheet: Sheet;
  turn: Turn;
  onClosed: () => void;
}

/** The step that a turn has come to: what it will do, at what odds, and the button that plays it. */
export function CurrentStep({ sheet, turn, onClosed }: Props): ReactNode {
  const war = useWar();
  const { polity, number, step } = turn;
  const [chosen, choose] = useState(DEFAULT_CHOICES);
  const held = chosen.cede?.hexes.every((hex) => sheet.territory.hexes.includes(hex));
  const choices = useMemo(() => (held ? chosen : { ...chosen, cede: undefined }), [chosen, held]);
  const preview = useMemo(() => previewStep(war, polity, choices), [war, polity, choices]);
  const warnings = useMemo(
    () => anarchyWarnings(war, polity, step === STEP_IDS[0] ? 'turn' : 'step', choices),
    [war, polity, step, choices],
  );
  const input = { polity, number, step, ...choices };
  const play = async (): Promise<void> => {
    if (rolls.fault) return;
    const done = await act('turn.step', input, { typed: { answers: rolls.answers } });
    if (done?.value.report) onClosed();
  };
  const rolls = useRolls('turn.step', input, play);
  const change = (changed: Partial<TurnChoices>): void => choose({ ...chosen, ...changed });
  return (
    <Stack gap="xs">
      <h3 className={classes.heading}>{preview.name}</h3>
      {step === 'edicts' ? <EdictsPhase sheet={sheet} /> : <Text size="sm">{preview.description}</Text>}
      <Cautions cautions={sheet.anarchy ? [IN_ANARCHY] : warnings} />
      {step === 'unrest' && (
        <UnrestChoices
          sheet={sheet}
          choices={choices}
          losing={preview.outcomes.some(({ size }) => size < 0)}
          onChange={change}
        />
      )}
      {step === 'events' && (
        <Checkbox
          label="No event by chance this turn"
          checked={choices.quiet}
          onChange={({ currentTarget }) => change({ quiet: currentTarget.checked })}
        />
      )}
      <Checks checks={preview.checks} />
      {step !== 'edicts' && <Outcomes rows={outcomeRows(preview.outcomes)} brief />}
      <div className={classes.commands}>
        {rolls.boxes}
        <Command variant="filled" data-next unavailable={rolls.fault} onClick={play}>
          {preview.name}
        </Command>
        {step === 'taxes' && <IncomeCommands sheet={sheet} />}
      </div>
    </Stack>
  );
}

interface ChoicesProps {
  sheet: Sheet;
  choices: TurnChoices;
  /** The step can cost a hex. */
  losing: boolean;
  onChange: (changed: Partial<TurnChoices>) => void;
}

function UnrestChoices({ sheet, choices, losing, onChange }: ChoicesProps): ReactNode {
  const war = useWar();
  const { council, territory, unrest, unrestEachTurn } = sheet;
  const cede = (hex: number): void => onChange({ cede: hex ? { hexes: [hex], counts: {}, places: [] } : undefined });
  return (
    <Group align="end">
      {!council.enforcer.vacant && unrest.value + unrestEachTurn.value > 0 && (
        <Checkbox
          label="The Royal Enforcer puts down Unrest"
          checked={choices.enforce}
          onChange={({ currentTarget }) => onChange({ enforce: currentTarget.checked })}
        />
      )}
      {losing && territory.hexes.length > 0 && (
        <NativeSelect
          label="The hex to give up"
          value={choices.cede?.hexes[0] ?? ''}
          data={[
            { value: '', label: 'The one least missed' },
            ...territory.hexes.map((hex) => ({
              value: `${hex}`,
              label: [hexName(hex), localeOf(war, sheet, { hex }).town?.place.name].filter(Boolean).join(', '),
            })),
          ]}
          onChange={({ currentTarget }) => cede(Number(currentTarget.value))}
        />
      )}
    </Group>
  );
}
