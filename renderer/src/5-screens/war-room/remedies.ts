import { bp } from '@warledger/shared/1-core/text/format';
import { whyItWaits } from '@warledger/shared/3-war/agenda/carry-out';
import type { Fought } from '@warledger/shared/3-war/auto-resolve/fight';
import { playersStake, playersStakeIn } from '@warledger/shared/3-war/auto-resolve/players';
import { whyNotReady } from '@warledger/shared/3-war/battle/readiness';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { standoffAt } from '@warledger/shared/3-war/meetings/standoff';
import { hexOfSpot } from '@warledger/shared/3-war/realm/spots';
import { hexOf } from '@warledger/shared/3-war/realm/whereabouts';
import type { Matter } from '@warledger/shared/4-time/outlook/matters';
import { navigate } from '../../1-base/routes/location';
import { act } from '../../3-session/mirror/act';
import { openEntry } from '../../4-parts/agenda/EntryDialog';
import { openTacticChoice } from '../../4-parts/army/TacticsPanel';
import { openBoonChoice } from '../../4-parts/commanders/BoonsPanel';
import { resolveBattle, resolveMeeting } from '../../4-parts/sieges/auto-resolve';
import { openDecisions, openMeeting } from '../../4-parts/sieges/DecisionsDialog';
import { routeOnMap } from '../../4-parts/tags/map-route';
import { routeOfTurn } from '../../4-parts/time/turn-due';

/** Fights a matter's battle in one step, if it has just one and no player is in it. */
export function resolutionOf(war: War, matter: Matter): (() => Promise<Fought | null>) | null {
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
export function routeToSee(war: War, matter: Matter): string | null {
  switch (matter.kind) {
    case 'meeting':
      return hexOfSpot(war, matter.about.id) ? screenFor(matter) : null;
    case 'surrender':
    case 'siege':
      return hexOfSpot(war, matter.about.place) ? screenFor(matter) : null;
    case 'arrived':
    case 'marching':
      return matter.about.course ? screenFor(matter) : null;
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

export function screenFor(matter: Matter): string {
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
    case 'anarchy':
    case 'split':
      return `/polity/${matter.about.id}/sheet`;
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

export function remedyFor(war: War, matter: Matter): Remedy {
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
    case 'anarchy':
    case 'split':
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
