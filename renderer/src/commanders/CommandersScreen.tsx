import { IconPrinter, IconUserPlus } from '@tabler/icons-react';
import { politiesOf } from '@warledger/shared/polity/standing';
import type { ReactNode } from 'react';
import { Redirect, Route, Switch, useLocation, useRoute } from 'wouter';
import classes from '../army/army.module.css';
import { Command } from '../kit/buttons';
import { Page } from '../kit/Page';
import { PageTabs } from '../kit/PageTabs';
import { PolityTag } from '../kit/PolityTag';
import { printCommanderCards } from '../print/open';
import { useAll, useWar } from '../session/hooks';
import { CaptivesPanel } from './CaptivesPanel';
import { CommanderCard } from './CommanderCard';
import { openNewCommander } from './CommanderDialog';
import { CommanderList } from './CommanderList';
import { OfficesPanel } from './OfficesPanel';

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
