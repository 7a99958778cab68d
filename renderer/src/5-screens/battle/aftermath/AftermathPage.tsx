import { Stack } from '@mantine/core';
import { IconCheck, IconTrash } from '@tabler/icons-react';
import { bp, listed, signed } from '@warledger/shared/1-core/text/format';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import type { UnitPreview } from '@warledger/shared/3-war/aftermath/preview';
import { costsOf } from '@warledger/shared/3-war/aftermath/settle';
import { SIDES } from '@warledger/shared/3-war/battle/naming';
import type { BegunBattle } from '@warledger/shared/3-war/battle/records';
import type { Cost } from '@warledger/shared/3-war/battle/report';
import { verdictOf } from '@warledger/shared/3-war/battle/verdict';
import { ATTRIBUTE_NAMES } from '@warledger/shared/3-war/polity/checks';
import { ATTRIBUTES } from '@warledger/shared/3-war/polity/records';
import { type ReactNode, useMemo } from 'react';
import { navigate } from '../../../1-base/routes/location';
import { Command } from '../../../2-kit/buttons';
import { LongList } from '../../../2-kit/LongList';
import { Page } from '../../../2-kit/Page';
import { Panel } from '../../../2-kit/Panel';
import { stopsAtUnsettled } from '../../../2-kit/SettledInput';
import { act } from '../../../3-session/mirror/act';
import { useRecord, useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { sideInks } from '../../../4-parts/forecast/side-inks';
import { PolityTag } from '../../../4-parts/tags/PolityTag';
import { BattleLog } from '../BattleLog';
import { BACK } from '../back-link';
import { discard } from '../discard';
import classes from './aftermath.module.css';
import { PlaceChecklist } from './PlaceChecklist';
import { UnitChecklist } from './UnitChecklist';
import { useAftermath } from './use-aftermath';

/** A side's heading, or one of its units. */
type Item = SideIndex | UnitPreview;

/** The checklist is made by the action's own rules, so what it shows is what will be applied. */
export function AftermathPage({ battle }: { battle: BegunBattle }): ReactNode {
  const { ending, units, choices, dice, typed, fault, choose, typeDie, ...ground } = useAftermath(battle);
  const place = useRecord(battle.place);
  const inks = sideInks(useWar(), battle.setup);
  const costs = costsOf(units);
  const items = SIDES.flatMap((side): Item[] => [
    side,
    ...units.filter((each) => each.participant.troops.side === side),
  ]);
  const log = useMemo(() => <BattleLog battle={battle} />, [battle]);

  const apply = async (): Promise<void> => {
    if (stopsAtUnsettled()) return;
    const done = await act(
      'battle.conclude',
      { battle: battle.id, choices, placeChoice: ground.placeChoice },
      { typed },
    );
    if (done) navigate(`/history/report/${done.value.report}`, { replace: true });
  };

  return (
    <Page
      fill
      title={battle.name}
      subtitle="The aftermath"
      back={BACK}
      actions={
        <>
          <Command
            icon={IconTrash}
            hint={say('Throws the battle away, and changes no {unit}')}
            onClick={() => discard(battle)}
          >
            Discard
          </Command>
          <Command variant="filled" icon={IconCheck} unavailable={fault} onClick={apply}>
            Apply the aftermath
          </Command>
        </>
      }
    >
      <div className={classes.columns}>
        <div className={classes.checklist}>
          <div>
            <h2 className={classes.verdict}>{verdictOf(ending, battle.sides)}</h2>
            <p className={classes.lead}>
              Nothing changes until you apply it. Type over any die that was rolled at the table, and untick what should
              not happen.
            </p>
          </div>
          {place && (
            <PlaceChecklist
              place={place}
              preview={ground.place}
              choice={ground.placeChoice}
              onChoose={ground.choosePlace}
            />
          )}
          <LongList
            label={say('What becomes of each {unit}')}
            items={items}
            itemKey={(item) => (typeof item === 'number' ? `side ${item}` : item.participant.force)}
            itemHeight={110}
          >
            {(item) =>
              typeof item === 'number' ? (
                <h2 className={classes.side} style={{ borderTopColor: inks[item] }}>
                  {battle.sides[item].name}
                </h2>
              ) : (
                <UnitChecklist unit={item} dice={dice} onChoose={choose} onType={typeDie} />
              )
            }
          </LongList>
        </div>
        <div className={classes.aside}>
          {costs.length > 0 && (
            <Panel title="The cost" flex="none">
              <Stack gap={4}>
                {costs.map((cost) => (
                  <div key={cost.polity}>
                    <b>
                      <PolityTag id={cost.polity} />
                    </b>
                    <div>{wordCost(cost)}</div>
                  </div>
                ))}
              </Stack>
            </Panel>
          )}
          {log}
        </div>
      </div>
    </Page>
  );
}

function wordCost(cost: Cost): string {
  const attributes = ATTRIBUTES.filter((each) => cost[each] > 0).map(
    (each) => `${ATTRIBUTE_NAMES[each]} ${signed(-cost[each])}`,
  );
  return listed([...(cost.bp > 0 ? [`${bp(cost.bp)} in troops and gear`] : []), ...attributes]) || 'No lasting loss';
}
