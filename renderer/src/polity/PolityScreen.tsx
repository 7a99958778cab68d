import { Divider, Group, NativeSelect, Tabs } from '@mantine/core';
import { IconPencil, IconPlus } from '@tabler/icons-react';
import { bp, listed, plain, signed } from '@warledger/shared/figures/format';
import { ATTRIBUTE_NAMES, checkModifier } from '@warledger/shared/polity/checks';
import { ATTRIBUTES, type Polity } from '@warledger/shared/polity/records';
import type { ComponentType, ReactNode } from 'react';
import { useRoute } from 'wouter';
import { navigate } from '../app/location';
import { optionsOf } from '../army/choices';
import { StoresPanel } from '../army/StoresPanel';
import { CaptivesPanel } from '../commanders/CaptivesPanel';
import { OfficesPanel } from '../commanders/OfficesPanel';
import { Command } from '../kit/buttons';
import { Explained } from '../kit/Explained';
import { Page } from '../kit/Page';
import { Panel } from '../kit/Panel';
import { PolityMark } from '../kit/PolityMark';
import { Stat } from '../kit/Stat';
import { useWar } from '../session/hooks';
import { polityInk } from '../theme/colours';
import { LedgerTab } from './LedgerTab';
import { OutlookTab } from './OutlookTab';
import { useOutlook } from './outlook';
import { PayTab } from './PayTab';
import { openEditPolity, openFoundPolity } from './PolityDialog';
import { Prospect } from './Prospect';
import classes from './polity.module.css';
import { SettlementsTab } from './SettlementsTab';

const TABS: { key: string; name: string; view: ComponentType<{ polity: Polity }> }[] = [
  { key: 'ledger', name: 'Ledger', view: LedgerTab },
  { key: 'outlook', name: 'Outlook', view: OutlookTab },
  { key: 'pay', name: 'Income and pay', view: PayTab },
  { key: 'settlements', name: 'Settlements', view: SettlementsTab },
  { key: 'offices', name: 'Offices', view: ({ polity }) => <OfficesPanel polity={polity.id} /> },
  { key: 'stores', name: 'Stores', view: ({ polity }) => <StoresPanel polity={polity.id} /> },
  { key: 'captives', name: 'Captives', view: ({ polity }) => <CaptivesPanel polity={polity.id} /> },
];

export function PolityScreen(): ReactNode {
  const war = useWar();
  const [, route] = useRoute('/polity/:id/:tab?');
  const polities = war.all('polity');
  const polity = polities.find(({ id }) => id === route?.id) ?? polities[0];
  const tab = TABS.find(({ key }) => key === route?.tab) ?? TABS[0];
  if (!polity || !tab) return null;
  const allies = polity.allies.map((id) => war.get(id).name);

  return (
    <Page
      fill
      title={
        <>
          <PolityMark polity={polity} size={22} /> {polity.name}
        </>
      }
      subtitle={[polity.players && 'The players’ own', allies.length > 0 && `Allied with ${listed(allies)}`]
        .filter(Boolean)
        .join('. ')}
      actions={
        <>
          <NativeSelect
            aria-label="Polity"
            w={200}
            data={optionsOf(polities)}
            value={polity.id}
            onChange={(event) => navigate(`/polity/${event.currentTarget.value}/${tab.key}`)}
          />
          <Command icon={IconPencil} onClick={() => openEditPolity(polity)}>
            Edit
          </Command>
          <Command icon={IconPlus} onClick={openFoundPolity}>
            New polity
          </Command>
        </>
      }
    >
      <Standing polity={polity} />
      <Tabs
        className={classes.tabs}
        value={tab.key}
        onChange={(key) => navigate(`/polity/${polity.id}/${key}`, { replace: true })}
      >
        <Tabs.List>
          {TABS.map(({ key, name }) => (
            <Tabs.Tab key={key} value={key}>
              {name}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={tab.key} className={classes.tab}>
          <tab.view key={polity.id} polity={polity} />
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}

function Standing({ polity }: { polity: Polity }): ReactNode {
  const outlook = useOutlook(polity.id);
  if (!outlook) return null;
  return (
    <Panel band={polityInk(polity.colour)} flex="none">
      <Group gap={22} wrap="nowrap">
        <Stat label="Treasury">{bp(polity.treasury)}</Stat>
        <Stat label="Income">
          <Explained label="Weekly income" figure={outlook.income} format={signed} />
        </Stat>
        <Stat label="Consumption">
          <Explained label="Consumption" figure={outlook.consumption} />
        </Stat>
        <Prospect outlook={outlook} />
        <Divider orientation="vertical" ml="auto" />
        {ATTRIBUTES.map((attribute) => (
          <Stat key={attribute} label={ATTRIBUTE_NAMES[attribute]}>
            <Explained
              label={`${ATTRIBUTE_NAMES[attribute]} check`}
              figure={checkModifier(polity, attribute)}
              format={signed}
            >
              {plain(polity[attribute])}
            </Explained>
          </Stat>
        ))}
        <Stat label="Unrest">{polity.unrest}</Stat>
        <Stat label="Control DC">{polity.controlDc}</Stat>
      </Group>
    </Panel>
  );
}
