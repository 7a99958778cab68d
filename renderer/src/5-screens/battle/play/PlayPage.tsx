import { Group } from '@mantine/core';
import { useCallbackRef } from '@mantine/hooks';
import { IconDeviceTv } from '@tabler/icons-react';
import { listed, percent, signed } from '@warledger/shared/1-core/text/format';
import { entryNames } from '@warledger/shared/2-rules/catalogue/names';
import { stalemateOf } from '@warledger/shared/2-rules/engine/play';
import type { BegunBattle } from '@warledger/shared/3-war/battle/records';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'wouter';
import { Command } from '../../../2-kit/buttons';
import { Explained } from '../../../2-kit/Explained';
import { Page } from '../../../2-kit/Page';
import { Panel } from '../../../2-kit/Panel';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { dieBoxes } from '../../../4-parts/battle/DieBox';
import { type FieldInHand, useBattlefield } from '../../../4-parts/battle/use-battlefield';
import { LiveOdds } from '../../../4-parts/forecast/LiveOdds';
import { VictoryPoints } from '../../../4-parts/scenes/VictoryPoints';
import { openTableControls } from '../../../4-parts/table/TableButton';
import { BattleLog } from '../BattleLog';
import { BACK } from '../back-link';
import common from '../battle.module.css';
import { BattleMenu } from '../rulings/BattleMenu';
import { giveRuling } from '../rulings/rule';
import { OrdersTable } from './OrdersTable';
import { PlayBar } from './PlayBar';
import classes from './play.module.css';
import { RollBox, useDieNote } from './RollBox';
import { usePlayer } from './use-player';

export function PlayPage({ battle }: { battle: BegunBattle }): ReactNode {
  const field = useBattlefield(battle);
  const { state, plan } = field;
  const stalemate = useMemo(() => stalemateOf(state), [state]);
  const rulesHaveChanged = JSON.stringify(useWar().settings.houseRules) !== JSON.stringify(state.setup.rules);

  return (
    <Page
      fill
      title={battle.name}
      subtitle={`${listed(entryNames(state.setup.conditions)) || 'Clear weather'}${rulesHaveChanged ? ', under the house rules that it began with' : ''}`}
      back={BACK}
      actions={
        <>
          <Command icon={IconDeviceTv} onClick={openTableControls}>
            Show the players
          </Command>
          <BattleMenu field={field} />
        </>
      }
    >
      {stalemate && (
        <div className={common.banner} role="status">
          <span>{stalemate} Call it a draw, or change something by a ruling.</span>
          <Command onClick={() => giveRuling(battle, { kind: 'stalemate' })}>Call it a draw</Command>
        </div>
      )}
      <Orders field={field} />
      <div className={`${common.withAside} ${classes.below}`}>
        <BattleLog battle={battle} />
        <div className={common.aside}>
          <Panel>
            <Group justify="space-between">
              <h2 className={`caption ${common.flat}`}>Odds from here</h2>
              <Link to={`/forecast/${battle.id}`}>Full forecast</Link>
            </Group>
            <LiveOdds state={state} plan={plan} />
          </Panel>
          <VictoryPoints battle={battle.id} />
        </div>
      </div>
    </Page>
  );
}

function Orders({ field }: { field: FieldInHand }): ReactNode {
  const player = usePlayer(field);
  const rollTheRest = useCallbackRef(() => {
    if (player.blocked) return;
    // Out of the box, Undo belongs to the battle again and not to the text.
    for (const box of dieBoxes()) box.blur();
    player.play('rolls');
  });
  return (
    <section className={classes.field} aria-label="Orders">
      <PlayBar field={field} player={player} />
      <Ambush field={field} onRoll={rollTheRest} />
      <OrdersTable field={field} onLastDie={rollTheRest} />
    </section>
  );
}

function Ambush({ field, onRoll }: { field: FieldInHand; onRoll: () => void }): ReactNode {
  const { ambush, units } = field.view;
  const note = useDieNote(field, ambush?.key);
  if (!ambush) return null;
  return (
    <div className={common.banner} data-inset>
      <span>
        <b>{units[ambush.unit]?.name}</b> springs the ambush with OM{' '}
        <Explained label="OM for the ambush" figure={ambush.om} format={signed} /> {say('against {ac}')}{' '}
        <Explained label={say('{ac} against the ambush')} figure={ambush.ac} /> of <b>{units[ambush.target]?.name}</b>:
        it {ambush.text} ({percent(ambush.chance)}). {note && <span className={common.fault}>{note}</span>}
      </span>
      <RollBox field={field} roll={ambush} label="d20 for the ambush" onEnter={onRoll} />
    </div>
  );
}
