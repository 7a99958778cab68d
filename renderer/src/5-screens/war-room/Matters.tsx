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
import { bp, plain } from '@warledger/shared/1-core/text/format';
import { whyItWaits } from '@warledger/shared/3-war/agenda/carry-out';
import type { Fought } from '@warledger/shared/3-war/auto-resolve/fight';
import { playersStake, playersStakeIn } from '@warledger/shared/3-war/auto-resolve/players';
import { whyNotReady } from '@warledger/shared/3-war/battle/readiness';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { standoffAt } from '@warledger/shared/3-war/meetings/standoff';
import { hexOfSpot } from '@warledger/shared/3-war/realm/spots';
import { hexOf } from '@warledger/shared/3-war/realm/whereabouts';
import { type Matter, type MatterKind, mattersOf } from '@warledger/shared/4-time/outlook/matters';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { navigate } from '../../1-base/routes/location';
import { Command, IconCommand } from '../../2-kit/buttons';
import { Empty } from '../../2-kit/Empty';
import { Name } from '../../2-kit/Name';
import { Panel } from '../../2-kit/Panel';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { openEntry, openNewEntry } from '../../4-parts/agenda/EntryDialog';
import { EntryMenu } from '../../4-parts/agenda/EntryMenu';
import { openMuster } from '../../4-parts/army/MusterDialog';
import { openTacticChoice } from '../../4-parts/army/TacticsPanel';
import { openBoonChoice } from '../../4-parts/commanders/BoonsPanel';
import { useOutlooks } from '../../4-parts/polity/use-outlook';
import { arrivalsIn } from '../../4-parts/realm/arrivals';
import { openRosterImport } from '../../4-parts/roster/open-import';
import { RESOLVE_HINT, resolveBattle, resolveMeeting, tellOutcome } from '../../4-parts/sieges/auto-resolve';
import { openDecisions, openMeeting } from '../../4-parts/sieges/DecisionsDialog';
import { routeOnMap } from '../../4-parts/tags/map-route';
import { PolityTag } from '../../4-parts/tags/PolityTag';
import { routeOfTurn } from '../../4-parts/time/turn-due';
import classes from './war-room.module.css';

const PAGE = 40;

const KINDS: Record<MatterKind, { name: string; icon: Icon; tone?: 'loss' | 'warn' | 'gain' }> = {
  battle: { name: 'Battle', icon: IconSwords, tone: 'loss' },
  meeting: { name: 'Meeting', icon: IconSwords, tone: 'loss' },
  surrender: { name: 'Yields', icon: IconFlag, tone: 'loss' },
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
      <Link to={routeOf(matter)} title={title}>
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
          onClick={run ?? (() => navigate(routeOf(matter)))}
        >
          {verb}
        </Command>
      </span>
    </li>
  );
}

/** Fights a matter's battle in one step, if it has just one and no player is in it. */
function resolutionOf(war: War, matter: Matter): (() => Promise<Fought | null>) | null {
  if (matter.kind === 'battle') {
    const battle = matter.about;
    const unready = battle.status === 'planned' && whyNotReady(war, battle);
    return unready || playersStakeIn(war, battle) ? null : () => resolveBattle(battle.id);
  }
  if (matter.kind !== 'meeting') return null;
  const { spot, clashes } = standoffAt(war, matter.about.id);
  const [clash, another] = clashes;
  return clash && !another && !playersStake(war, clash.sides.flat(), spot) ? () => resolveMeeting({ spot }) : null;
}

/** Where the map shows what a matter is about, if that is on it. */
function routeToSee(war: War, matter: Matter): string | null {
  switch (matter.kind) {
    case 'meeting':
      return hexOfSpot(war, matter.about.id) ? routeOf(matter) : null;
    case 'surrender':
    case 'siege':
      return hexOfSpot(war, matter.about.place) ? routeOf(matter) : null;
    case 'arrived':
    case 'marching':
      return matter.about.course ? routeOf(matter) : null;
    case 'spent':
    case 'unpaid':
    case 'routed':
    case 'sick':
    case 'cutOff':
      return hexOf(war, matter.about) ? routeOnMap(matter.about.id) : null;
    default:
      return null;
  }
}

function routeOf(matter: Matter): string {
  switch (matter.kind) {
    case 'battle':
      return `/battle/${matter.about.id}`;
    case 'meeting':
      return routeOnMap(matter.about.id);
    case 'surrender':
    case 'siege':
      return routeOnMap(matter.about.place);
    case 'turn':
      return routeOfTurn(matter.about.id);
    case 'dry':
      return `/polity/${matter.about.id}/outlook`;
    case 'captive':
    case 'boon':
      return `/commanders/${matter.about.id}`;
    case 'arrived':
    case 'marching':
      return routeOnMap(matter.about.course ? matter.about.id : matter.about.to);
    default:
      return `/army/${matter.about.id}`;
  }
}

/** Without `run`, the button leads where the title does. */
interface Remedy {
  verb: string;
  run?: () => unknown;
  hint?: string;
}

function remedyFor(war: War, matter: Matter): Remedy {
  const hint = 'At your word, with no check. It is logged as a ruling';
  switch (matter.kind) {
    case 'battle':
      return { verb: { planned: 'Fight', open: 'Resume', ended: 'Aftermath' }[matter.about.status] };
    case 'meeting':
      return { verb: 'Decide', run: () => openMeeting(matter.about.id) };
    case 'surrender':
      return { verb: 'Answer', run: openDecisions };
    case 'due': {
      const entry = matter.about;
      if (whyItWaits(war, entry)) return { verb: 'Mend', run: () => openEntry(entry.id) };
      const verb = entry.deed.kind === 'reminder' ? 'Tick off' : 'Do it now';
      return { verb, run: () => act('agenda.doNow', { entry: entry.id }) };
    }
    case 'siege':
      return { verb: 'Open' };
    case 'spent':
    case 'unpaid': {
      const { id: unit, arrears, polity } = matter.about;
      if (!polity || arrears === 0) return { verb: 'Open' };
      if (arrears > war.get(polity).treasury)
        return { verb: 'Pay order', run: () => navigate(`/polity/${polity}/pay`) };
      return { verb: `Pay ${bp(arrears)}`, run: () => act('upkeep.payArrears', { unit }) };
    }
    case 'turn':
      return { verb: 'Play' };
    case 'dry':
      return { verb: 'Outlook' };
    case 'captive':
      return { verb: 'Ransom' };
    case 'boon':
      return { verb: 'Choose', run: matter.about.boonsOwed > 0 ? () => openBoonChoice(matter.about) : undefined };
    case 'tactic':
      return { verb: 'Choose', run: () => openTacticChoice(matter.about) };
    case 'leaderless':
      return { verb: 'Decide' };
    case 'routed':
      return { verb: 'Rally now', hint, run: () => act('upkeep.rally', { unit: matter.about.id }) };
    case 'sick':
      return { verb: 'Cure now', hint, run: () => act('upkeep.cure', { unit: matter.about.id }) };
    default:
      return { verb: 'Orders' };
  }
}
