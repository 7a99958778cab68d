import { Select } from '@mantine/core';
import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { entryName } from '@warledger/shared/2-rules/catalogue/names';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { holderOf } from '@warledger/shared/3-war/forces/duty';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import type { ReactNode } from 'react';
import { Panel } from '../../2-kit/Panel';
import { act } from '../../3-session/mirror/act';
import { useRuleSet, useWar } from '../../3-session/mirror/hooks';
import { openNewOfficer } from './CommanderDialog';
import classes from './commanders.module.css';

const VACANT = { value: 'vacant', label: 'Leave it vacant' };
const NEWCOMER = { value: 'new', label: 'Someone new…' };

export function OfficesPanel({ polity, title = 'Offices' }: { polity: Id<'polity'>; title?: ReactNode }): ReactNode {
  const ruleSet = useRuleSet();
  const war = useWar();
  const candidates = war
    .all('commander')
    .filter((each) => each.polity === polity && (each.status === 'serving' || each.office));
  const fill = (office: EntryId, holder: Commander | undefined, chosen: string | null): void => {
    const successor = candidates.find(({ id }) => id === chosen);
    if (chosen === NEWCOMER.value) openNewOfficer({ polity, office });
    else if (successor) act('commander.appoint', { commander: successor.id, office });
    else if (holder) act('commander.appoint', { commander: holder.id, office: null });
  };
  return (
    <Panel title={title} flush>
      <div className={classes.offices}>
        <div className="caption">
          <div>Office</div>
          <div>Boon it grants</div>
          <div>Held by</div>
        </div>
        {ruleSet.catalogue.offices.map(({ id, name, boons: [boon] }) => {
          const holder = holderOf(war, polity, id);
          const options = candidates.map((each) => ({ value: each.id, label: candidateLabel(war, each, id) }));
          return (
            <div key={name}>
              <b>{name}</b>
              <span title={boon.summary}>{boon.name}</span>
              <Select
                aria-label={`${name} of ${war.get(polity).name}`}
                placeholder="Vacant"
                data={[...options, NEWCOMER, ...(holder ? [VACANT] : [])]}
                value={holder?.id ?? null}
                onChange={(chosen) => fill(id, holder, chosen)}
              />
            </div>
          );
        })}
      </div>
    </Panel>
  );
}

function candidateLabel(war: War, commander: Commander, wanted: EntryId): string {
  const { office, status } = commander;
  const name = labelOf(war, commander);
  if (status === 'captive') return `${name} (captive)`;
  return office && office !== wanted ? `${name} (leaves the office of ${entryName(office)})` : name;
}
