import { IconPrinter, IconUserPlus } from '@tabler/icons-react';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { ReactNode } from 'react';
import { Redirect, Route, Switch, useLocation, useRoute } from 'wouter';
import { Command } from '../../2-kit/buttons';
import { Page } from '../../2-kit/Page';
import { PageTabs } from '../../2-kit/PageTabs';
import { useAll, useWar } from '../../3-session/mirror/hooks';
import { CaptivesPanel } from '../../4-parts/commanders/CaptivesPanel';
import { openNewCommander } from '../../4-parts/commanders/CommanderDialog';
import { OfficesPanel } from '../../4-parts/commanders/OfficesPanel';
import { printCommanderCards } from '../../4-parts/print/open';
import { PolityTag } from '../../4-parts/tags/PolityTag';
import { CommanderCard } from './CommanderCard';
import { CommanderList } from './CommanderList';
import classes from './commanders-screen.module.css';

export function CommandersScreen(): ReactNode {
  const commanders = useAll('commander');
  const polities = politiesOf(useWar());
  const [route] = useLocation();
  const [, params] = useRoute('/commanders/:id');
  const commander = commanders.find(({ id }) => id === params?.id);
  if (commander) return <CommanderCard key={commander.id} commander={commander} />;

  const captives = commanders.filter(({ captivity }) => captivity).length;
  const tabs = {
    '/commanders': 'All commanders',
    '/commanders/offices': 'Offices',
    '/commanders/captives': captives > 0 ? `Captives (${captives})` : 'Captives',
  };
  const actions = (
    <>
      <Command
        icon={IconPrinter}
        unavailable={commanders.length === 0 && 'There is no commander'}
        onClick={() => printCommanderCards()}
      >
        Print cards
      </Command>
      <Command icon={IconUserPlus} variant="filled" onClick={() => openNewCommander()}>
        New commander
      </Command>
    </>
  );
  return (
    <Page fill title="Commanders" subtitle="Who leads, who rules and who is held" actions={actions}>
      <PageTabs tabs={tabs} open={route}>
        <Switch>
          <Route path="/commanders" component={CommanderList} />
          <Route path="/commanders/offices">
            <div className={classes.wideColumns}>
              {polities.map(({ id }) => (
                <OfficesPanel key={id} polity={id} title={<PolityTag id={id} />} />
              ))}
            </div>
          </Route>
          <Route path="/commanders/captives">
            <CaptivesPanel />
          </Route>
          <Route path="/commanders/*">
            <Redirect to="/commanders" replace />
          </Route>
        </Switch>
      </PageTabs>
    </Page>
  );
}
