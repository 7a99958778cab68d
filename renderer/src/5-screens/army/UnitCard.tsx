import { Stack } from '@mantine/core';
import { counted } from '@warledger/shared/1-core/text/format';
import { healthOf } from '@warledger/shared/2-rules/troops/health';
import { SIZE_TABLE } from '@warledger/shared/2-rules/troops/sizes';
import { conditionsOf } from '@warledger/shared/3-war/army/conditions';
import { ruleSetOf } from '@warledger/shared/3-war/campaign/rule-set';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { unitFigures } from '@warledger/shared/3-war/forces/unit-figures';
import type { Reveal, Unit } from '@warledger/shared/3-war/forces/unit-records';
import { whereaboutsOf } from '@warledger/shared/3-war/realm/whereabouts';
import { printedInWords } from '@warledger/shared/5-papers/reports/troops';
import type { ReactNode } from 'react';
import { polityInk } from '../../1-base/theme/colours';
import { CommandBar } from '../../2-kit/CommandBar';
import { HpBar } from '../../2-kit/HpBar';
import { Page } from '../../2-kit/Page';
import { Panel } from '../../2-kit/Panel';
import { useRecord, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import shared from '../../4-parts/army/army.module.css';
import { ConditionLines } from '../../4-parts/army/Conditions';
import { FigureStats } from '../../4-parts/army/FigureStats';
import { TacticsPanel } from '../../4-parts/army/TacticsPanel';
import { ServiceRecord } from '../../4-parts/history/ServiceRecord';
import { StandingOrders } from '../../4-parts/realm/StandingOrders';
import { PolityTag } from '../../4-parts/tags/PolityTag';
import { sizeLabel } from '../../4-parts/units/size-labels';
import classes from './army-screen.module.css';
import { AbilitiesPanel, CommandPanel, GearPanel, RulingsPanel } from './UnitPanels';
import { unitCommands } from './unit-commands';

const KNOWN: Record<Reveal, string> = {
  unknown: 'Unknown to the players',
  seen: 'Seen by the players',
  scouted: 'Scouted by the players',
};

export function UnitCard({ unit }: { unit: Unit }): ReactNode {
  const war = useWar();
  return (
    <Page
      back={{ to: '/army', label: say('{Army}') }}
      title={labelOf(war, unit)}
      subtitle={<PolityTag id={unit.polity} />}
      actions={<CommandBar commands={unitCommands(war, [unit])} />}
    >
      <Standing unit={unit} />
      <div className={shared.columns}>
        <Stack gap={12}>
          {isUnderArms(unit) && <CommandPanel unit={unit} />}
          <TacticsPanel unit={unit} />
          <GearPanel unit={unit} />
          <AbilitiesPanel unit={unit} />
          {isUnderArms(unit) && <RulingsPanel unit={unit} />}
        </Stack>
        <ServiceRecord id={unit.id} />
      </div>
    </Page>
  );
}

function Standing({ unit }: { unit: Unit }): ReactNode {
  const war = useWar();
  const polity = useRecord(unit.polity);
  const figures = unitFigures(war, unit);
  const printed = printedInWords(unit);
  const facts = [
    sizeLabel(unit.size, SIZE_TABLE[unit.size].label),
    ruleSetOf(war).troops.kindInWords(unit),
    printed && `As printed: ${printed}`,
    unit.alignment,
    `${counted(unit.wins, 'win')}${ruleSetOf(war).aftermath.levels ? ' at this level' : ''}`,
    whereaboutsOf(war, unit),
    !polity?.players && KNOWN[unit.revealed],
  ];
  return (
    <Panel band={polityInk(polity?.colour)}>
      <div className={classes.standing}>
        <div>
          <div className="caption">Current hp</div>
          <HpBar {...healthOf(unit, unit.hp)} />
        </div>
        <FigureStats
          figures={figures}
          names={['rating', 'hp', 'ac', 'om', 'morale', 'speed', 'consumption', 'price']}
        />
      </div>
      <div className={shared.facts}>{facts.filter(Boolean).join('  ·  ')}</div>
      <StandingOrders units={[unit]} />
      <ConditionLines conditions={conditionsOf(war, unit)} />
    </Panel>
  );
}
