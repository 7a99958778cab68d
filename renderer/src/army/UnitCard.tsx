import { Stack } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import { conditionsOf } from '@warledger/shared/army/conditions';
import { whyNoRestoring } from '@warledger/shared/army/disband';
import { unitFigures } from '@warledger/shared/army/figures';
import { labelOf } from '@warledger/shared/army/labels';
import type { Reveal, Unit } from '@warledger/shared/army/records';
import { isUnderArms } from '@warledger/shared/army/unit';
import { counted } from '@warledger/shared/figures/format';
import { whereaboutsOf } from '@warledger/shared/realm/whereabouts';
import type { ReactNode } from 'react';
import { ServiceRecord } from '../history/ServiceRecord';
import { HpBar } from '../kit/HpBar';
import { Page } from '../kit/Page';
import { Panel } from '../kit/Panel';
import { PolityTag } from '../kit/PolityTag';
import { act } from '../session/act';
import { useRecord, useWar } from '../session/hooks';
import { polityInk } from '../theme/colours';
import classes from './army.module.css';
import { ConditionLines } from './Conditions';
import { unitOrders } from './commands';
import { FigureStats } from './FigureStats';
import { OrderBar } from './OrderBar';
import { sizeLabel } from './TroopsForm';
import { AbilitiesPanel, CommandPanel, GearPanel, RulingsPanel } from './UnitPanels';

const KNOWN: Record<Reveal, string> = {
  unknown: 'Unknown to the players',
  seen: 'Seen by the players',
  scouted: 'Scouted by the players',
};

export function UnitCard({ unit }: { unit: Unit }): ReactNode {
  const war = useWar();
  const orders = unitOrders(war, [unit]);
  const restore = {
    label: 'Restore',
    icon: IconArrowBackUp,
    unavailable: whyNoRestoring(war, unit),
    run: () => act('unit.restore', { unit: unit.id }),
  };
  return (
    <Page
      back={{ to: '/army', label: 'Army' }}
      title={labelOf(war, unit)}
      subtitle={<PolityTag id={unit.polity} />}
      actions={<OrderBar orders={isUnderArms(unit) ? orders : { ...orders, main: [restore] }} />}
    >
      <Standing unit={unit} />
      <div className={classes.columns}>
        <Stack gap={12}>
          {isUnderArms(unit) && <CommandPanel unit={unit} />}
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
  const facts = [
    `Size ${sizeLabel(unit.size)}`,
    `${unit.hd || 'Under 1'} HD ${unit.creature ?? 'soldiers'}`,
    unit.alignment,
    `${counted(unit.wins, 'win')} at this level`,
    whereaboutsOf(war, unit),
    !polity?.players && KNOWN[unit.revealed],
  ];
  return (
    <Panel band={polityInk(polity?.colour)}>
      <div className={classes.standing}>
        <div>
          <div className="caption">Current hp</div>
          <HpBar hp={unit.hp} max={figures.hp.value} />
        </div>
        <FigureStats
          figures={figures}
          names={['unitHd', 'hp', 'ac', 'om', 'morale', 'speed', 'consumption', 'price']}
        />
      </div>
      <div className={classes.facts}>{facts.filter(Boolean).join('  ·  ')}</div>
      <ConditionLines conditions={conditionsOf(war, unit)} />
    </Panel>
  );
}
