import { Group, Stack } from '@mantine/core';
import { listed, plain, signed } from '@warledger/shared/1-core/text/format';
import { entryName, entryNames } from '@warledger/shared/2-rules/catalogue/names';
import { moraleGiven } from '@warledger/shared/3-war/commanders/morale-given';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { unitLedBy } from '@warledger/shared/3-war/forces/duty';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import type { ReactNode } from 'react';
import { polityInk } from '../../1-base/theme/colours';
import { CommandBar } from '../../2-kit/CommandBar';
import { Explained } from '../../2-kit/Explained';
import { Page } from '../../2-kit/Page';
import { Panel } from '../../2-kit/Panel';
import { Stat } from '../../2-kit/Stat';
import { useRecord, useRuleSet, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import shared from '../../4-parts/army/army.module.css';
import { ConditionLines } from '../../4-parts/army/Conditions';
import { BoonsPanel } from '../../4-parts/commanders/BoonsPanel';
import { commanderCommands } from '../../4-parts/commanders/commander-commands';
import { ServiceRecord } from '../../4-parts/history/ServiceRecord';
import { RankPanel } from '../../4-parts/scenes/RankPanel';
import { UnitLink } from '../../4-parts/tags/links';
import { PolityTag } from '../../4-parts/tags/PolityTag';
import classes from './commanders-screen.module.css';
import { commanderConditions } from './standing';

export function CommanderCard({ commander }: { commander: Commander }): ReactNode {
  const ruleSet = useRuleSet();
  const war = useWar();
  const { id, proficiencies, boons, office, timesRansomed } = commander;
  const { fields, sway } = ruleSet.leaders;
  const polity = useRecord(commander.polity);
  const unit = unitLedBy(war, id);
  return (
    <Page
      back={{ to: '/commanders', label: 'Commanders' }}
      title={labelOf(war, commander)}
      subtitle={<PolityTag id={commander.polity} />}
      actions={<CommandBar commands={commanderCommands(war, commander)} />}
    >
      <Panel band={polityInk(polity?.colour)}>
        <Group justify={fields.length > 2 ? 'start' : 'space-between'} align="start" gap="lg">
          {fields.map(({ key, label, short = label, format = plain }) => (
            <Stat
              key={key}
              label={short}
              note={key === 'leadership' && war.settings.scenes && 'For battles, not scenes'}
            >
              {format(Number(commander[key]))}
            </Stat>
          ))}
          <Stat label={sway.label}>
            <Explained label={sway.label} figure={moraleGiven(war, commander)} format={signed} />
          </Stat>
          <Stat label="Boons learned">
            {boons.length} of {ruleSet.leaders.boonCap(commander)}
          </Stat>
          <Stat label="Times ransomed">{timesRansomed}</Stat>
          <Stat label="Office">{office ? entryName(office) : 'None'}</Stat>
          <Stat label="Leads">
            <div className={classes.clipped}>{unit ? <UnitLink unit={unit} /> : say('No {unit}')}</div>
          </Stat>
        </Group>
        {ruleSet.catalogue.proficiencies.length > 0 && (
          <div className={shared.facts}>
            {proficiencies.length > 0
              ? `Proficient in ${listed(entryNames(proficiencies))}`
              : 'No proficiencies, so only the common tactics'}
          </div>
        )}
        <ConditionLines conditions={commanderConditions(war, commander)} />
      </Panel>
      <div className={shared.columns}>
        <Stack gap={12}>
          <BoonsPanel commander={commander} />
          {war.settings.scenes && <RankPanel commander={id} />}
        </Stack>
        <ServiceRecord id={id} />
      </div>
    </Page>
  );
}
