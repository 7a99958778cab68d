import { Stack } from '@mantine/core';
import { IconCheck, IconTrash } from '@tabler/icons-react';
import type { Choice } from '@warledger/shared/battle/aftermath/choices';
import { SIDES } from '@warledger/shared/battle/naming';
import type { BegunBattle } from '@warledger/shared/battle/records';
import type { Cost } from '@warledger/shared/battle/report';
import { verdictOf } from '@warledger/shared/battle/verdict';
import { defined } from '@warledger/shared/campaign/defined';
import { unwrap } from '@warledger/shared/campaign/result';
import { bp, listed, signed } from '@warledger/shared/figures/format';
import { ATTRIBUTE_NAMES } from '@warledger/shared/polity/checks';
import { ATTRIBUTES } from '@warledger/shared/polity/records';
import type { ReactNode } from 'react';
import { navigate } from '../../app/location';
import { sideInks } from '../../forecast/side-inks';
import { Command } from '../../kit/buttons';
import { Page } from '../../kit/Page';
import { Panel } from '../../kit/Panel';
import { PolityTag } from '../../kit/PolityTag';
import { act } from '../../session/act';
import { usePreview, useWar } from '../../session/hooks';
import { BattleLog } from '../BattleLog';
import { answersIn, faultIn, NO_DICE } from '../DieBox';
import { discard } from '../discard';
import { useDraft } from '../drafts';
import { BACK } from '../links';
import classes from './aftermath.module.css';
import { UnitChecklist } from './UnitChecklist';

const NO_CHOICES: Choice[] = [];

/** The checklist is the action's own preview, so what it shows is what will be applied. */
export function AftermathPage({ battle }: { battle: BegunBattle }): ReactNode {
  const war = useWar();
  // What was chosen for one ending must not be applied to another, after an undo.
  const ending = JSON.stringify(war.get(battle.fray).progress);
  const [choices, setChoices] = useDraft(battle.id, `choices ${ending}`, NO_CHOICES);
  const [dice, setDice] = useDraft(battle.id, `dice ${ending}`, NO_DICE);
  const input = { battle: battle.id, choices };
  const typed = { answers: answersIn(dice), ask: false };
  const asked = usePreview('battle.conclude', input, { typed });
  const plain = usePreview('battle.conclude', { battle: battle.id });
  const preview = unwrap(asked.ok ? asked : plain);
  const report = preview.after.get(preview.value.report);
  const fault = asked.ok
    ? faultIn(
        dice,
        preview.rolls.map(({ key }) => key),
      )
    : asked.failure.message;
  const inks = sideInks(war, battle.setup);

  const choose = (change: Choice): void =>
    setChoices([
      ...choices.filter(({ force }) => force !== change.force),
      defined({ ...choices.find(({ force }) => force === change.force), ...change }),
    ]);
  const apply = async (): Promise<void> => {
    const done = await act('battle.conclude', input, { typed });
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
          <Command icon={IconTrash} hint="Throws the battle away, and changes no unit" onClick={() => discard(battle)}>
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
            <h2 className={classes.verdict}>{verdictOf(report, report.sides)}</h2>
            <p className={classes.lead}>
              Nothing changes until you apply it. Type over any die that was rolled at the table, and untick what should
              not happen.
            </p>
            {!asked.ok && (
              <p className={classes.fault} role="alert">
                {fault}
              </p>
            )}
          </div>
          {SIDES.map((side) => (
            <Panel key={side} flush band={inks[side]} title={report.sides[side].name}>
              {report.forces.map(
                (force, index) =>
                  force.side === side && (
                    <UnitChecklist
                      key={index}
                      force={force}
                      preview={preview}
                      choice={choices.find((each) => each.force === index) ?? { force: index }}
                      onChoose={choose}
                      dice={dice}
                      onType={(key, die) => setDice({ ...dice, [key]: die })}
                    />
                  ),
              )}
            </Panel>
          ))}
        </div>
        <div className={classes.aside}>
          {report.cost.length > 0 && (
            <Panel title="The cost">
              <Stack gap={4}>
                {report.cost.map((cost) => (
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
          <BattleLog battle={battle} />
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
