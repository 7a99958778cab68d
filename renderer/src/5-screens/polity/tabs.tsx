import type { War } from '@warledger/shared/3-war/campaign/war';
import { governmentOf } from '@warledger/shared/3-war/government/records';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import type { ComponentType, ReactNode } from 'react';
import { Panel } from '../../2-kit/Panel';
import { StoresPanel } from '../../4-parts/army/StoresPanel';
import { CaptivesPanel } from '../../4-parts/commanders/CaptivesPanel';
import { OfficesPanel } from '../../4-parts/commanders/OfficesPanel';
import { Notes } from '../../4-parts/history/Notes';
import { BestBuys } from '../../4-parts/holdings/BestBuys';
import { CouncilTab } from './council/CouncilTab';
import { LandTab } from './holdings/LandTab';
import { TownsTab } from './holdings/TownsTab';
import { LedgerTab } from './LedgerTab';
import { OutlookTab } from './OutlookTab';
import { PayTab } from './PayTab';
import { SettlementsTab } from './SettlementsTab';
import { SheetTab } from './sheet/SheetTab';
import { TurnTab } from './turn/TurnTab';

interface Tab {
  key: string;
  name: string;
  view: ComponentType<{ polity: Polity }>;
  /** It is only for a polity that is kept in this way. */
  only?: 'governed' | 'byHand';
}

const LEDGER: Tab = { key: 'ledger', name: 'Ledger', view: LedgerTab };

const TABS: Tab[] = [
  { key: 'sheet', name: 'Sheet', view: SheetTab, only: 'governed' },
  { key: 'turn', name: 'Turn', view: TurnTab, only: 'governed' },
  LEDGER,
  { key: 'outlook', name: 'Outlook', view: OutlookTab },
  { key: 'pay', name: 'Income and pay', view: PayTab },
  { key: 'land', name: 'Land', view: LandTab, only: 'governed' },
  { key: 'settlements', name: 'Settlements', view: SettlementsTab, only: 'byHand' },
  { key: 'settlements', name: 'Settlements', view: TownsTab, only: 'governed' },
  { key: 'advice', name: 'Best buys', view: ({ polity }) => <BestBuys polity={polity.id} />, only: 'governed' },
  { key: 'offices', name: 'Offices', view: ({ polity }) => <OfficesPanel polity={polity.id} />, only: 'byHand' },
  { key: 'offices', name: 'Offices', view: CouncilTab, only: 'governed' },
  { key: 'stores', name: 'Stores', view: ({ polity }) => <StoresPanel polity={polity.id} /> },
  { key: 'captives', name: 'Captives', view: ({ polity }) => <CaptivesPanel polity={polity.id} /> },
  { key: 'notes', name: 'Notes', view: NotesTab },
];

export function tabsOf(war: War, polity: Polity): Tab[] {
  const kept = governmentOf(war, polity.id) ? 'governed' : 'byHand';
  return polity.retired ? [LEDGER] : TABS.filter(({ only = kept }) => only === kept);
}

function NotesTab({ polity }: { polity: Polity }): ReactNode {
  return (
    <Panel>
      <Notes about={[polity.id]} />
    </Panel>
  );
}
