import { Divider, Group, NativeSelect, Text } from '@mantine/core';
import { IconArrowBackUp, IconCrown, IconFlagOff, IconPencil, IconPlus } from '@tabler/icons-react';
import { bp, listed, plain, signed } from '@warledger/shared/1-core/text/format';
import { governmentOf } from '@warledger/shared/3-war/government/records';
import { scoresOf } from '@warledger/shared/3-war/government/sheet';
import { ATTRIBUTE_NAMES } from '@warledger/shared/3-war/polity/checks';
import { ATTRIBUTES, type Polity } from '@warledger/shared/3-war/polity/records';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { ReactNode } from 'react';
import { useRoute } from 'wouter';
import { navigate } from '../../1-base/routes/location';
import { polityInk } from '../../1-base/theme/colours';
import { Command } from '../../2-kit/buttons';
import { Explained } from '../../2-kit/Explained';
import { Page } from '../../2-kit/Page';
import { PageTabs } from '../../2-kit/PageTabs';
import { Panel } from '../../2-kit/Panel';
import { PolityMark } from '../../2-kit/PolityMark';
import { Stat } from '../../2-kit/Stat';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { recordOptions } from '../../4-parts/forms/options';
import { Prospect } from '../../4-parts/polity/Prospect';
import { useOutlook } from '../../4-parts/polity/use-outlook';
import { openEditPolity, openFoundPolity } from './PolityDialog';
import { openRetirePolity } from './RetireDialog';
import { openGovern } from './sheet/government-dialogs';
import { tabsOf } from './tabs';

export function PolityScreen(): ReactNode {
  const war = useWar();
  const [, route] = useRoute('/polity/:id/:tab?');
  const standing = politiesOf(war);
  const retired = war.all('polity').filter((each) => each.retired);
  const polity = war.all('polity').find(({ id }) => id === route?.id) ?? standing[0];
  const tabs = polity ? tabsOf(war, polity) : [];
  const tab = tabs.find(({ key }) => key === route?.tab) ?? tabs[0];
  if (!polity || !tab) return null;
  const routeOf = (key: string): string => `/polity/${polity.id}/${key}`;

  return (
    <Page
      fill
      title={
        <>
          <PolityMark polity={polity} size={22} /> {polity.name}
        </>
      }
      subtitle={polity.retired && 'Out of the war'}
      actions={
        <>
          <NativeSelect
            aria-label={say('{Polity}')}
            w="clamp(160px, 16vw, 200px)"
            data={[
              ...recordOptions(standing),
              ...(retired.length > 0 ? [{ group: 'Out of the war', items: recordOptions(retired) }] : []),
            ]}
            value={polity.id}
            onChange={(event) => navigate(`/polity/${event.currentTarget.value}/${tab.key}`)}
          />
          <Command icon={IconPencil} onClick={() => openEditPolity(polity)}>
            Edit
          </Command>
          {!polity.retired && !governmentOf(war, polity.id) && (
            <Command
              icon={IconCrown}
              hint="Play its leaders, land and turns by the kingdom rules"
              onClick={() => openGovern(polity)}
            >
              Govern…
            </Command>
          )}
          {polity.retired ? (
            <Command icon={IconArrowBackUp} onClick={() => act('polity.recall', { polity: polity.id })}>
              Recall
            </Command>
          ) : (
            <Command
              icon={IconFlagOff}
              hint={say('For a {polity} that is conquered, or was founded by mistake')}
              unavailable={standing.length === 1 && say('A war needs a {polity}')}
              onClick={() => openRetirePolity(polity)}
            >
              Retire
            </Command>
          )}
          <Command icon={IconPlus} onClick={openFoundPolity}>
            {say('New {polity}')}
          </Command>
        </>
      }
    >
      <Standing polity={polity} />
      <PageTabs tabs={Object.fromEntries(tabs.map(({ key, name }) => [routeOf(key), name]))} open={routeOf(tab.key)}>
        <tab.view key={polity.id} polity={polity} />
      </PageTabs>
    </Page>
  );
}

function Standing({ polity }: { polity: Polity }): ReactNode {
  const outlook = useOutlook(polity.id);
  const war = useWar();
  if (!outlook) return null;
  const scores = scoresOf(war, polity.id);
  // A governed polity has a Consumption of its own, on its sheet.
  const payName = governmentOf(war, polity.id) ? 'Army pay' : 'Consumption';
  const allies = polity.allies.map((id) => war.get(id).name);
  const ties = [polity.players && 'The players’ own.', allies.length > 0 && `Allied with ${listed(allies)}.`]
    .filter(Boolean)
    .join(' ');
  return (
    <Panel band={polityInk(polity.colour)} flex="none">
      <Group gap="clamp(12px, 1.4vw, 22px)" wrap="nowrap">
        <Stat label="Treasury">{bp(polity.treasury)}</Stat>
        <Stat label="Income">
          <Explained label="Weekly income" figure={outlook.income} format={signed} />
        </Stat>
        <Stat label={payName}>
          <Explained label={payName} figure={outlook.consumption} />
        </Stat>
        <Prospect outlook={outlook} brief />
        <Divider orientation="vertical" ml="auto" />
        {ATTRIBUTES.map((attribute) => (
          <Stat key={attribute} label={ATTRIBUTE_NAMES[attribute]}>
            <Explained label={`${ATTRIBUTE_NAMES[attribute]} check`} figure={scores.checks[attribute]} format={signed}>
              {plain(scores[attribute].value)}
            </Explained>
          </Stat>
        ))}
        <Stat label="Unrest">{polity.unrest}</Stat>
        <Stat label="Control DC">{scores.controlDc.value}</Stat>
      </Group>
      {ties && (
        <Text size="xs" c="dimmed" lineClamp={2}>
          {ties}
        </Text>
      )}
    </Panel>
  );
}
