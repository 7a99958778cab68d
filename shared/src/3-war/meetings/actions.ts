import { z } from 'zod';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { planProposed } from '../battle/planning';
import { proposalFor } from '../battle/proposal';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import { capturePlace } from '../conquest/capture';
import { labelsOrCount, someOf } from '../forces/labels';
import { subjectsOf } from '../forces/selection';
import { standAt } from '../marches/column';
import { endMeeting } from '../marches/meetings';
import { type Place, type Spot, spotSchema } from '../realm/records';
import { siegeAt } from '../realm/sieges';
import { spotName } from '../realm/spots';
import { areHostile, unitsAt } from '../realm/whereabouts';
import { laySiege } from '../sieges/follow';
import { besiegersOf, garrisonOf } from '../sieges/parties';
import { type MeetingChoice, whyNot } from './choices';
import { giveGround } from './giving-ground';
import { closeMeeting, type Party, type Standoff, standoffAt } from './standoff';

const leadField = idOf('polity').nullable();
const atSpot = z.object({ spot: spotSchema });
/** Without `party`, it is those who came last. */
const byParty = atSpot.extend({ party: leadField.optional() });

/** The five choices. They name a spot, and so serve as well where the GM has stationed hostile units together. */
export const meetingActions = {
  /** The meeting lasts until the battle is concluded, so discarding the battle leaves the choice open. */
  'meeting.battle': action(
    atSpot.extend({ between: z.tuple([leadField, leadField]).optional() }),
    (war, { spot: asked, between }) => {
      const { spot, clashes, battle } = allowed(war, standoffAt(war, asked), 'battle');
      if (battle) refuse(`${battle.name} is already planned here. Fight it, or discard it`);
      const clash =
        clashes.find(({ leads }) => !between || between.every((lead) => leads.includes(lead))) ??
        refuse('Those two do not face each other here', 'between');
      return planProposed(war, proposalFor(war, spot, clash));
    },
  ),

  /** A column that was passing a siege of its friends' stops, and joins it. */
  'meeting.siege': action(byParty, (war, input) => {
    const { place, party } = claim(war, input, 'siege');
    const siege = siegeAt(war, place.id) ?? laySiege(war, place.id, party.lead);
    // Both sides stop marching: the one to hold its lines, and the other because it is shut in.
    standAt(war, [...besiegersOf(war, siege), ...garrisonOf(war, siege)], place.id);
    closeMeeting(war, place.id);
    return { label: `Besiege ${place.name}`, value: siege.id };
  }),

  'meeting.take': action(byParty, (war, input) => {
    const { place, party } = claim(war, input, 'take');
    capturePlace(war, place.id, party.lead);
    closeMeeting(war, place.id);
    return `Take ${place.name}`;
  }),

  'meeting.fallBack': action(byParty, (war, input) => {
    const standoff = allowed(war, standoffAt(war, input.spot), 'fallBack');
    const { units } = partyOf(war, standoff.parties, input.party);
    giveGround(war, standoff, units);
    return `Fall back with ${labelsOrCount(war, units)}`;
  }),

  'meeting.pass': action(atSpot, (war, input) => {
    const { spot, meeting } = allowed(war, standoffAt(war, input.spot), 'pass');
    if (meeting) endMeeting(war, meeting);
    war.chronicle(
      'march',
      `The meeting at ${spotName(war, spot)} passes without a fight.`,
      subjectsOf(unitsAt(war, spot)),
    );
    return `Let them pass at ${spotName(war, spot)}`;
  }),
};

function allowed(war: Draft, standoff: Standoff, choice: MeetingChoice, party?: Party): Standoff {
  const why = whyNot(war, standoff, choice, party);
  return why ? refuse(why) : standoff;
}

/** An ally that is named leads the party that it is in. */
function partyOf(war: Draft, parties: readonly Party[], lead: Party['lead'] | undefined): Party {
  const party =
    parties.find((each) => lead === undefined || each.lead === lead) ??
    parties.find(({ units }) => units.some(({ polity }) => polity === lead)) ??
    refuse(`${lead ? war.get(lead).name : 'That side'} has no say here`, 'party');
  return lead === undefined ? party : { ...party, lead };
}

function claim(
  war: Draft,
  input: { spot: Spot; party?: Party['lead'] },
  choice: 'siege' | 'take',
): { place: Place; party: Party } {
  const standoff = standoffAt(war, input.spot);
  if (standoff.claimants.length === 0) allowed(war, standoff, choice);
  const party = partyOf(war, standoff.claimants, input.party);
  const place = allowed(war, standoff, choice, party).place as Place;
  if (!areHostile(war, party.lead, place.polity))
    refuse(inWordsOf(war, `That {polity} is at peace with ${place.name}`), 'party');
  if (party.units.every(({ status }) => status === 'routed')) {
    war.caution(
      [inWordsOf(war, `Routed {units} may only defend, and there are no others here: ${someOf(war, party.units)}.`)],
      [party.lead],
    );
  }
  return { place, party };
}
