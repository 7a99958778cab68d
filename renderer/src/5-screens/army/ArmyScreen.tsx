import { IconDownload, IconFlagPlus, IconPrinter, IconUpload } from '@tabler/icons-react';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import { type ReactNode, useState } from 'react';
import { Redirect, Route, Switch, useLocation, useRoute } from 'wouter';
import { Command } from '../../2-kit/buttons';
import { Page } from '../../2-kit/Page';
import { PageTabs } from '../../2-kit/PageTabs';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import classes from '../../4-parts/army/army.module.css';
import { openMuster } from '../../4-parts/army/MusterDialog';
import { EVERY_POLITY, isOfPolity, type RosterFilter } from '../../4-parts/army/roster-view';
import { StoresPanel } from '../../4-parts/army/StoresPanel';
import { printRoster } from '../../4-parts/print/open';
import { openRosterImport } from '../../4-parts/roster/open-import';
import { PolityTag } from '../../4-parts/tags/PolityTag';
import { Roster } from './Roster';
import { Templates } from './Templates';
import { UnitCard } from './UnitCard';
import { exportRoster } from './unit-commands';

const TABS = { '/army': 'Roster', '/army/stores': 'Stores', '/army/templates': 'Templates' };

export function ArmyScreen(): ReactNode {
  const war = useWar();
  // Kept here, so that it is still set on the way back from a unit's card.
  const [filter, setFilter] = useState<RosterFilter>({ polity: EVERY_POLITY, shown: 'serving', search: '' });
  const [route] = useLocation();
  const [, params] = useRoute('/army/:id');
  const unit = war.all('unit').find(({ id }) => id === params?.id);
  if (unit) return <UnitCard key={unit.id} unit={unit} />;

  const polity = politiesOf(war).find(({ id }) => id === filter.polity)?.id;
  const units = war.all('unit').filter((each) => isUnderArms(each) && isOfPolity(each, filter.polity));
  const none = units.length === 0 && say('There is no {unit} under arms');
  const actions = (
    <>
      <Command icon={IconUpload} onClick={openRosterImport}>
        Import
      </Command>
      <Command
        icon={IconDownload}
        hint="Save the roster as CSV"
        unavailable={none}
        onClick={() => exportRoster(war, units)}
      >
        Export
      </Command>
      <Command icon={IconPrinter} unavailable={none} onClick={() => printRoster(polity)}>
        Print
      </Command>
      <Command icon={IconFlagPlus} variant="filled" onClick={() => openMuster({ polity })}>
        Muster
      </Command>
    </>
  );

  return (
    <Page
      fill
      title={say('{Army}')}
      subtitle={polity ? <PolityTag id={polity} /> : 'Every banner in the war'}
      actions={actions}
    >
      <PageTabs tabs={TABS} open={route}>
        <Switch>
          <Route path="/army">
            <Roster filter={filter} onFilter={(changed) => setFilter({ ...filter, ...changed })} />
          </Route>
          <Route path="/army/stores">
            <div className={classes.columns}>
              {politiesOf(war).map(({ id }) => (
                <StoresPanel key={id} polity={id} title={<PolityTag id={id} />} />
              ))}
            </div>
          </Route>
          <Route path="/army/templates" component={Templates} />
          <Route path="/army/*">
            <Redirect to="/army" replace />
          </Route>
        </Switch>
      </PageTabs>
    </Page>
  );
}
