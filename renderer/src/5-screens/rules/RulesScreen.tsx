import { IconPrinter } from '@tabler/icons-react';
import { ruleSetOf } from '@warledger/shared/3-war/campaign/rule-set';
import { governmentsOf } from '@warledger/shared/3-war/government/records';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Command } from '../../2-kit/buttons';
import { Page } from '../../2-kit/Page';
import { PageTabs } from '../../2-kit/PageTabs';
import { useWar } from '../../3-session/mirror/hooks';
import { MapFigures } from '../../4-parts/map-editing/rules/MapFigures';
import { printReference } from '../../4-parts/print/open';
import { SceneTables } from '../../4-parts/scenes/SceneTables';
import { CampaignRules } from './CampaignRules';
import { CustomRules } from './CustomRules';
import { EventRules } from './EventRules';
import { GovernmentRules } from './GovernmentRules';
import { Reference } from './Reference';

const REFERENCE = { path: '/rules', name: 'Reference', view: Reference };
const TABS = [
  REFERENCE,
  { path: '/rules/house', name: 'House rules', view: CampaignRules },
  { path: '/rules/map', name: 'Maps and sieges', view: MapFigures },
  { path: '/rules/custom', name: 'Your abilities and boons', view: CustomRules },
];
const GOVERNMENT = [
  { path: '/rules/government', name: 'Government', view: GovernmentRules },
  { path: '/rules/events', name: 'Events', view: EventRules },
];
const TABLES = { path: '/rules/tables', name: 'Scene tables', view: SceneTables };

export function RulesScreen(): ReactNode {
  const [route] = useLocation();
  const war = useWar();
  const tabs = [
    ...TABS,
    ...(governmentsOf(war).length > 0 ? GOVERNMENT : []),
    ...(war.settings.scenes ? [TABLES] : []),
  ];
  const open = tabs.find(({ path }) => path === route) ?? REFERENCE;
  return (
    <Page
      title="Rules"
      subtitle={`After ${ruleSetOf(war).guide.source}, and Heroes of Battle`}
      fill
      actions={
        <Command icon={IconPrinter} onClick={() => printReference()}>
          Print a table reference
        </Command>
      }
    >
      <PageTabs tabs={Object.fromEntries(tabs.map(({ path, name }) => [path, name]))} open={open.path}>
        <open.view />
      </PageTabs>
    </Page>
  );
}
