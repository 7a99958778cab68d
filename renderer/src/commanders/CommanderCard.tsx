import { Group, Stack } from '@mantine/core';
import { labelOf } from '@warledger/shared/army/labels';
import { boonCap } from '@warledger/shared/catalogue/leaders';
import { unitLedBy } from '@warledger/shared/commanders/duty';
import type { Commander } from '@warledger/shared/commanders/records';
import { listed, signed } from '@warledger/shared/figures/format';
import type { ReactNode } from 'react';
import classes from '../army/army.module.css';
import { ConditionLines } from '../army/Conditions';
import { UnitLink } from '../army/links';
import { OrderBar } from '../army/OrderBar';
import { ServiceRecord } from '../history/ServiceRecord';
import { Explained } from '../kit/Explained';
import { Page } from '../kit/Page';
import { Panel } from '../kit/Panel';
import { PolityTag } from '../kit/PolityTag';
import { Stat } from '../kit/Stat';
import { RankPanel } from '../scenes/RankPanel';
import { useRecord, useWar } from '../session/hooks';
import { polityInk } from '../theme/colours';
import { BoonsPanel } from './BoonsPanel';
import { commanderOrders } from './commands';
import { commanderConditions, moraleGiven } from './standing';

export function CommanderCard({ commander }: { commander: Commander }): ReactNode {
  const war = useWar();
  const { id, level, leadership, proficiencies, boons, office, timesRansomed } = commander;
  const polity = useRecord(commander.polity);
  const unit = unitLedBy(war, id);
  return (
    <Page
      back={{ to: '/commanders', label: 'Commanders' }}
      title={labelOf(war, commander)}
      subtitle={<PolityTag id={commander.polity} />}
      actions={<OrderBar orders={commanderOrders(war, commander)} />}
    >
      <Panel band={polityInk(polity?.colour)}>
        <Group justify="space-between" gap="lg">
          <Stat label="Level">{level}</Stat>
          <Stat label="Leadership">{leadership}</Stat>
          <Stat label="Morale given">
            <Explained label="Morale given" figure={moraleGiven(war, commander)} format={signed} />
          </Stat>
          <Stat label="Boons learned">
            {boons.length} of {boonCap(commander)}
          </Stat>
          <Stat label="Times ransomed">{timesRansomed}</Stat>
          <Stat label="Office">{office ?? 'None'}</Stat>
          <Stat label="Leads">
            <div className={classes.clipped}>{unit ? <UnitLink unit={unit} /> : 'No unit'}</div>
          </Stat>
        </Group>
        <div className={classes.facts}>
          {proficiencies.length > 0
            ? `Proficient in ${listed(proficiencies)}`
            : 'No proficiencies, so only the common tactics'}
        </div>
        <ConditionLines conditions={commanderConditions(war, commander)} />
      </Panel>
      <div className={classes.columns}>
        <Stack gap={12}>
          <BoonsPanel commander={commander} />
          {war.settings.scenes && <RankPanel commander={id} />}
        </Stack>
        <ServiceRecord id={id} />
      </div>
    </Page>
  );
}
