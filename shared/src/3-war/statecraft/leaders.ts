import { z } from 'zod';
import { sameName } from '../../1-core/text/names';
import { defined } from '../../1-core/values/defined';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { appoint } from '../commanders/offices';
import { commanderToChange, servingCommander } from '../forces/duty';
import { labelOf } from '../forces/labels';
import { check } from '../government/checks';
import { councilOf, type Officer, type Post, seatCommander, UNNAMED } from '../government/leaders';
import { bringsBoon, OFFICE_IDS, type OfficeId, officeName } from '../government/offices';
import { requireGovernment, type Seat, seatSchema } from '../government/records';
import { requireSheet, type Sheet } from '../government/sheet';
import { tell } from '../government/turn-log';
import { anarchyCautions, changeUnrest } from '../government/unrest';

const ofOffice = z.object({ polity: idOf('polity'), office: z.enum(OFFICE_IDS) });
const detailsSchema = seatSchema.pick({ modifier: true, attributes: true, away: true }).partial();

/** How the last holder left: by stepping down, for another office, or in a way that the rules do not charge for. */
const handoverField = z.enum(['none', 'abdication', 'transfer']).default('none');
type Handover = z.output<typeof handoverField>;

export const leaderActions = {
  /** A commander, or else any other person, who may be left unnamed. */
  'leader.appoint': action(
    detailsSchema.extend({
      ...ofOffice.shape,
      commander: idOf('commander').nullable().default(null),
      name: z.string().trim().pipe(seatSchema.shape.name).default(''),
      handover: handoverField,
    }),
    (war, { polity, office, commander, name, handover, ...details }) => {
      const sheet = requireSheet(war, polity);
      const attributes = sheet.government.seats[office]?.attributes ?? [];
      const elsewhere = Object.values(sheet.council).find(
        (post) => post.office.id !== office && isHeldBy(post, commander, name),
      );
      const cautions = handoverCautions(war, sheet, office, handover);
      if (commander && war.get(commander).polity !== polity)
        refuse(`${labelOf(war, war.get(commander))} does not serve ${sheet.name}`, 'commander');
      const title = commander ? war.get(commander).name : name || 'an unnamed officer';
      if (elsewhere)
        cautions.push(
          `${title} is ${elsewhere.office.name}, and ${commander ? 'would leave that office vacant' : 'nobody can fill two offices'}.`,
        );
      const rivals: OfficeId[] = ['co-ruler', 'consort'];
      if (rivals.includes(office) && rivals.some((other) => other !== office && sheet.council[other].leader?.name))
        cautions.push('Two married Rulers have no Consort.');
      war.caution(cautions, [polity, commander]);

      const { settlingIn, news } = handOver(war, polity, office, handover);
      if (sheet.council[office].leader?.commander?.id !== commander) vacate(war, polity, office);
      if (commander) {
        appoint(war, servingCommander(war, commander).id, bringsBoon(war, office) ? office : null);
        seatCommander(war, war.get(commander), office);
      }
      setSeat(war, polity, office, {
        ...UNNAMED,
        attributes,
        ...defined(details),
        commander,
        name: commander ? '' : name,
        settlingIn,
      });
      tell(war, polity, 'edicts', `${sheet.name} takes ${title} as its ${officeName(office)}.`, news);
      return `Appoint ${title} ${officeName(office)}`;
    },
  ),

  /** Changes what is entered for the present holder. A commander is renamed among the commanders. */
  'leader.edit': action(
    detailsSchema.extend({ ...ofOffice.shape, name: z.string().trim().pipe(seatSchema.shape.name).optional() }),
    (war, { polity, office, ...changed }) => {
      const { seat, commander } = leaderOf(war, polity, office);
      setSeat(war, polity, office, {
        ...seat,
        ...defined(changed),
        ...(commander && { commander: commander.id, name: '' }),
      });
      return `Edit the ${officeName(office)} of ${war.get(polity).name}`;
    },
  ),

  'leader.dismiss': action(
    ofOffice.extend({ abdicates: z.boolean().default(false) }),
    (war, { polity, office, abdicates }) => {
      const sheet = requireSheet(war, polity);
      leaderOf(war, polity, office);
      war.caution(handoverCautions(war, sheet, office, abdicates ? 'abdication' : 'none'), [polity]);
      vacate(war, polity, office);
      tell(
        war,
        polity,
        'edicts',
        `${sheet.name} is left with no ${officeName(office)}.`,
        abdicates && changeUnrest(war, polity, abdicationUnrest(office), 'Abdication'),
      );
      return `Leave the office of ${officeName(office)} vacant`;
    },
  ),
};

function leaderOf(war: Draft, polity: Id<'polity'>, office: OfficeId): Officer {
  return (
    councilOf(war, requireGovernment(war, polity))[office].leader ??
    refuse(`${war.get(polity).name} has no ${officeName(office)}`, 'office')
  );
}

function isHeldBy({ leader }: Post, commander: Id<'commander'> | null, name: string): boolean {
  return commander ? leader?.commander?.id === commander : name !== '' && sameName(leader?.name ?? '', name);
}

function setSeat(war: Draft, polity: Id<'polity'>, office: OfficeId, seat: Seat | null): void {
  const {
    id,
    seats: { [office]: _, ...others },
  } = requireGovernment(war, polity);
  war.patch(id, { seats: seat ? { ...others, [office]: seat } : others });
}

/** A commander who held it loses its boon too. */
export function vacate(war: Draft, polity: Id<'polity'>, office: OfficeId): void {
  const holder = councilOf(war, requireGovernment(war, polity))[office].leader?.commander;
  if (holder && bringsBoon(war, office)) appoint(war, commanderToChange(war, holder.id).id, null);
  setSeat(war, polity, office, null);
}

const isRuler = (office: OfficeId): boolean => office === 'ruler' || office === 'co-ruler';

function abdicationUnrest(office: OfficeId): number {
  return isRuler(office) ? 2 : 1;
}

/** A Ruler who takes another office has abdicated all the same. */
function isAbdication(office: OfficeId, handover: Handover): boolean {
  return handover === 'abdication' || (handover === 'transfer' && isRuler(office));
}

/** New leaders are how a polity gets out of anarchy, so only bringing it on is warned of. */
function handoverCautions(war: Draft, sheet: Sheet, office: OfficeId, handover: Handover): string[] {
  return !sheet.anarchy && isAbdication(office, handover) ? anarchyCautions(war, sheet, abdicationUnrest(office)) : [];
}

function handOver(
  war: Draft,
  polity: Id<'polity'>,
  office: OfficeId,
  handover: Handover,
): { settlingIn: boolean; news: string } {
  if (handover === 'none') return { settlingIn: false, news: '' };
  const abdicated = isAbdication(office, handover);
  const unrest = abdicated ? changeUnrest(war, polity, abdicationUnrest(office), 'Abdication') : '';
  const extra = isRuler(office) ? -4 : abdicated ? 0 : 4;
  const { passed, sum } = check(war, polity, 'loyalty', `for the new ${officeName(office)}`, extra);
  const outcome = passed ? 'The handover goes well' : 'The office counts as vacant through the next Upkeep';
  return { settlingIn: !passed, news: `${unrest} ${outcome} (${sum}).`.trim() };
}
