import { Group, Stack } from '@mantine/core';
import { IconAdjustmentsHorizontal, IconPlus, IconX } from '@tabler/icons-react';
import { counted, plain, signed } from '@warledger/shared/1-core/text/format';
import { toldApart } from '@warledger/shared/1-core/text/names';
import { advantageName } from '@warledger/shared/3-war/battle/advantages';
import type { Battle } from '@warledger/shared/3-war/battle/records';
import type { TallyStanding } from '@warledger/shared/3-war/battle/scenes-account';
import { totalsSchema } from '@warledger/shared/3-war/battle/tally-records';
import { countPoints, POINTS_AN_ADVANTAGE, tallyOf } from '@warledger/shared/3-war/battle/victory-points';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { Explained } from '../../../2-kit/Explained';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { ChoiceField } from '../../forms/choice-fields';
import { FieldRow } from '../../forms/FieldRow';
import { NumberField } from '../../forms/fields';
import { InputForm } from '../../forms/InputForm';
import { openOn } from '../../forms/open-on';
import type { Option } from '../../forms/options';
import classes from '../scenes.module.css';
import { openClaim } from './ClaimDialog';

/** A battle's victory points against the GM's totals, and the advantages among them. */
export function Tally({ battle }: { battle: Battle }): ReactNode {
  const war = useWar();
  const tally = tallyOf(war, battle.id);
  const standing = countPoints(war, battle.id);
  const { points, amount, side, winAt } = standing;
  const { name } = battle.sides[side];
  const sides: Option<number | null>[] = [
    { value: null, label: say('The side with the players’ {units}') },
    ...toldApart(battle.sides).map((label, index) => ({ value: index, label })),
  ];
  const setTotals = (): unknown =>
    openOn(battle.id, { title: 'Winning and losing totals' }, (_, now) => (
      <InputForm
        editing
        action="tally.set"
        initial={{ battle: battle.id, ...totalsSchema.parse(tallyOf(now, battle.id)) }}
        submit="Save"
      >
        <ChoiceField path="side" label="The player characters fight for" w={300} options={sides} />
        <FieldRow>
          <NumberField
            path="winAt"
            label="Winning total"
            description={say('This or more: +4 OM and {ac}')}
            w={180}
            data-autofocus
          />
          <NumberField
            path="loseAt"
            label="Losing total"
            description={say('This or less: −4 OM and {ac}')}
            blank="None"
            w={180}
          />
        </FieldRow>
      </InputForm>
    ));

  return (
    <Stack gap={6} className={classes.wrapping}>
      <Group gap={10} wrap="nowrap">
        <span className={classes.roundNumber}>
          <Explained label="Victory points" figure={points} />
        </span>
        <div role="status" style={{ flex: 1 }}>
          {amount === 0 ? (
            say(`${counted(winAt - points.value, 'more point')} would give ${name} +4 OM and {ac}`)
          ) : (
            <b style={{ color: amount > 0 ? 'var(--gain)' : 'var(--loss)' }}>
              {signed(amount)} {say('OM and {ac} to')} {name}
            </b>
          )}
        </div>
        <IconCommand icon={IconAdjustmentsHorizontal} label="Set the totals" onClick={setTotals} />
      </Group>
      <Meter standing={standing} />
      <div>
        {tally.advantages.map((advantage, place) => (
          <Group key={place} gap={6} wrap="nowrap">
            <span style={{ flex: 1 }}>
              {advantageName(advantage)} <span className={classes.quiet}>by {advantage.by}</span>
            </span>
            <b>{signed(POINTS_AN_ADVANTAGE)}</b>
            <IconCommand
              icon={IconX}
              label={`Strike out ${advantageName(advantage)}`}
              onClick={() => act('tally.withdraw', { battle: battle.id, advantage })}
            />
          </Group>
        ))}
        <Command icon={IconPlus} mt={4} onClick={() => openClaim(battle.id)}>
          Seek an advantage
        </Command>
      </div>
    </Stack>
  );
}

function Meter({ standing: { points, winAt, loseAt, amount } }: { standing: TallyStanding }): ReactNode {
  const marks = [0, points.value, winAt, loseAt ?? 0];
  const least = Math.min(...marks);
  const margin = Math.max(1, Math.max(...marks) - least) / 8;
  const from = loseAt !== null && loseAt < least + margin ? least - margin : least;
  const at = (value: number): string => `${(100 * (value - from)) / (Math.max(...marks) + margin - from)}%`;
  return (
    <div className={classes.meter} data-amount={amount}>
      <div style={{ width: at(points.value) }} />
      {loseAt !== null && <span style={{ left: at(loseAt) }}>−4 at {plain(loseAt)}</span>}
      <span style={{ left: at(winAt) }}>+4 at {plain(winAt)}</span>
    </div>
  );
}
