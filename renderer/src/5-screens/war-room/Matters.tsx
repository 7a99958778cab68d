import { Button, UnstyledButton } from '@mantine/core';
import {
  type Icon,
  IconAward,
  IconCalendarEvent,
  IconCalendarPlus,
  IconCoinOff,
  IconCrown,
  IconDoorExit,
  IconFlag,
  IconFlagOff,
  IconFlame,
  IconHourglassLow,
  IconLock,
  IconMap2,
  IconMapPin,
  IconRoute,
  IconRouteOff,
  IconShieldCheck,
  IconSwords,
  IconTent,
  IconUserOff,
  IconVirus,
} from '@tabler/icons-react';
import { plain } from '@warledger/shared/1-core/text/format';
import { type Matter, type MatterKind, mattersOf } from '@warledger/shared/4-time/outlook/matters';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { navigate } from '../../1-base/routes/location';
import { Command, IconCommand } from '../../2-kit/buttons';
import { Empty } from '../../2-kit/Empty';
import { Name } from '../../2-kit/Name';
import { Panel } from '../../2-kit/Panel';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { openEntry, openNewEntry } from '../../4-parts/agenda/EntryDialog';
import { EntryMenu } from '../../4-parts/agenda/EntryMenu';
import { openMuster } from '../../4-parts/army/MusterDialog';
import { useOutlooks } from '../../4-parts/polity/use-outlook';
import { arrivalsIn } from '../../4-parts/realm/arrivals';
import { openRosterImport } from '../../4-parts/roster/open-import';
import { RESOLVE_HINT, tellOutcome } from '../../4-parts/sieges/auto-resolve';
import { PolityTag } from '../../4-parts/tags/PolityTag';
import { remedyFor, resolutionOf, routeToSee, screenFor } from './remedies';
import classes from './war-room.module.css';

const PAGE = 40;

const KINDS: Record<MatterKind, { name: string; icon: Icon; tone?: 'loss' | 'warn' | 'gain' }> = {
  battle: { name: 'Battle', icon: IconSwords, tone: 'loss' },
  meeting: { name: 'Meeting', icon: IconSwords, tone: 'loss' },
  surrender: { name: 'Yields', icon: IconFlag, tone: 'loss' },
  anarchy: { name: 'Anarchy', icon: IconFlame, tone: 'loss' },
  split: { name: 'Land', icon: IconRouteOff, tone: 'loss' },
  turn: { name: 'Turn', icon: IconCrown, tone: 'warn' },
  due: { name: 'Agenda', icon: IconCalendarEvent, tone: 'warn' },
  siege: { name: 'Siege', icon: IconTent, tone: 'warn' },
  cutOff: { name: 'Cut off', icon: IconRouteOff, tone: 'warn' },
  spent: { name: 'Leaving', icon: IconDoorExit, tone: 'loss' },
  unpaid: { name: 'Unpaid', icon: IconCoinOff, tone: 'loss' },
  dry: { name: 'Low BP', icon: IconHourglassLow, tone: 'warn' },
  captive: { name: 'Captive', icon: IconLock, tone: 'warn' },
  boon: { name: 'Boon', icon: IconAward, tone: 'gain' },
  tactic: { name: 'Tactic', icon: IconAward, tone: 'gain' },
  leaderless: { name: 'Unled', icon: IconUserOff, tone: 'warn' },
  routed: { name: 'Routed', icon: IconFlagOff, tone: 'warn' },
  sick: { name: 'Sick', icon: IconVirus, tone: 'warn' },
  arrived: { name: 'Arrived', icon: IconMapPin },
  marching: { name: 'Marching', icon: IconRoute },
};

export function Matters(): ReactNode {
  const war = useWar();
  const outlooks = useOutlooks();
  const matters = useMemo(() => mattersOf(war, outlooks, arrivalsIn(war)), [war, outlooks]);
  const [pressing, coming] = [matters.filter((each) => each.pressing), matters.filter((each) => !each.pressing)];
  return (
    <Panel
      title={`Needs a decision${pressing.length > 0 ? ` (${plain(pressing.length)})` : ''}`}
      flush
      fill
      actions={
        <Command variant="subtle" size="compact-sm" fz="xs" icon={IconCalendarPlus} onClick={openNewEntry}>
          Add to the agenda
        </Command>
      }
    >
      {matters.length === 0 && <AllQuiet />}
      {pressing.length > 0 && <MatterList label="Needs a decision" matters={pressing} />}
      {coming.length > 0 && (
        <div className={classes.coming}>
          {pressing.length === 0 && <p>Nothing needs a decision today.</p>}
          <h3 className="caption">Under way and coming ({plain(coming.length)})</h3>
          <MatterList label="Under way and coming" matters={coming} />
        </div>
      )}
    </Panel>
  );
}

function MatterList({ label, matters }: { label: string; matters: readonly Matter[] }): ReactNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ul className={classes.matters} aria-label={label}>
        {matters.slice(0, shown).map((matter) => (
          <Row key={`${matter.kind} ${matter.about.id}`} matter={matter} />
        ))}
      </ul>
      {matters.length > shown && (
        <Button variant="subtle" color="gray" flex="none" fullWidth onClick={() => setShown(shown + PAGE)}>
          Show more
        </Button>
      )}
    </>
  );
}

function AllQuiet(): ReactNode {
  return useWar().all('unit').length === 0 ? (
    <Empty
      icon={IconSwords}
      title="No army yet"
      action={
        <>
          <Command variant="filled" onClick={() => openMuster()}>
            {say('Muster the first {unit}')}
          </Command>
          <Command onClick={openRosterImport}>Import a roster</Command>
        </>
      }
    >
      {say('Muster {a unit} or import a roster, and then close a week to pay it.')}
    </Empty>
  ) : (
    <Empty icon={IconShieldCheck} title="All quiet">
      Nobody is unpaid, routed, sick, captive or on the march.
    </Empty>
  );
}

function Row({ matter }: { matter: Matter }): ReactNode {
  const { kind, title, detail, polity, pressing } = matter;
  const { name, icon: Emblem, tone } = KINDS[kind];
  const war = useWar();
  const { verb, run, hint } = remedyFor(war, matter);
  const mapped = routeToSee(war, matter);
  const resolve = resolutionOf(war, matter);
  const link =
    matter.kind === 'due' ? (
      <UnstyledButton
        className={classes.entry}
        title={matter.about.note || title}
        onClick={() => openEntry(matter.about.id)}
      >
        {title}
      </UnstyledButton>
    ) : (
      <Link to={screenFor(matter)} title={title}>
        <Name>{title}</Name>
      </Link>
    );
  return (
    <li>
      <span className={classes.kind} style={{ color: `var(--${(pressing && tone) || 'ink-soft'})` }}>
        <Emblem size={18} stroke={1.75} aria-hidden />
        {name}
      </span>
      <div>
        <b>{polity ? <PolityTag id={polity}>{link}</PolityTag> : link}</b>
        <span title={detail}>{detail}</span>
      </div>
      {mapped && (
        <IconCommand icon={IconMap2} size="sm" label={`Show on the map: ${title}`} onClick={() => navigate(mapped)} />
      )}
      {matter.kind === 'due' && <EntryMenu entry={matter.about} title={title} />}
      <span className={classes.remedies}>
        {resolve && (
          <Command
            size="compact-sm"
            fz="xs"
            aria-label={`Auto-resolve: ${title}`}
            hint={RESOLVE_HINT}
            onClick={() => resolve().then(tellOutcome)}
          >
            Auto-resolve
          </Command>
        )}
        <Command
          variant={pressing ? 'default' : 'subtle'}
          size="compact-sm"
          fz="xs"
          miw={92}
          aria-label={`${verb}: ${title}`}
          hint={hint}
          onClick={run ?? (() => navigate(screenFor(matter)))}
        >
          {verb}
        </Command>
      </span>
    </li>
  );
}
