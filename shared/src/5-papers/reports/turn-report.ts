import { bp, plain, signed } from '../../1-core/text/format';
import { refuse } from '../../1-core/values/result';
import { dateOf, weekOf } from '../../3-war/calendar/dates';
import type { War } from '../../3-war/campaign/war';
import type { TurnReport } from '../../3-war/government/turn-records';
import { HEADLINE_NAMES, HEADLINES, TURN_PHASE_NAMES, TURN_PHASES } from '../../3-war/government/turn-records';
import type { Audience, Printout } from './printout';
import { numeric, paragraph, section, table } from './printout';
import { isOpenTo } from './secrets';

/** The players get only their own polity's, without its secret lines or the causes of Unrest, which could name a secret. */
export function turnReport(war: War, audience: Audience, report: TurnReport): Printout {
  const { polity, number, day, opening, closing } = report;
  const { name } = war.get(polity);
  if (!isOpenTo(war, audience, polity)) refuse(`${name} is not the players’, so its turns are secret`);
  const log = report.log.filter(({ secret }) => audience === 'gm' || !secret);
  const causes = audience === 'gm' ? report.unrest.filter(({ amount }) => amount !== 0) : [];
  return {
    kind: 'Turn report',
    title: `${name}, turn ${plain(number)}`,
    subtitle: `${dateOf(war.settings.calendar, day)}, week ${weekOf(day)}`,
    campaign: war.settings.name,
    audience,
    blocks: [
      paragraph(
        `The turn opened with ${bp(opening.treasury)} and Unrest ${plain(opening.unrest)}, and closed with ${bp(closing.treasury)} and Unrest ${plain(closing.unrest)}.`,
        'lead',
      ),
      ...TURN_PHASES.flatMap((phase) => {
        const lines = log.filter((line) => line.phase === phase);
        return section(TURN_PHASE_NAMES[phase], [
          { type: 'list', items: lines.map(({ text, secret }) => (secret ? `Secret: ${text}` : text)) },
        ]);
      }),
      ...section('The sheet', [
        table(
          ['Figure', numeric('Before', 14), numeric('After', 14), numeric('Change', 14)],
          HEADLINES.map((each) => {
            const change = closing[each] - opening[each];
            return [
              HEADLINE_NAMES[each],
              plain(opening[each]),
              plain(closing[each]),
              change === 0 ? '' : signed(change),
            ];
          }),
        ),
      ]),
      ...section('Why Unrest moved', [
        table(
          ['Cause', numeric('Unrest', 14)],
          causes.map(({ label, amount }) => [label, signed(amount)]),
        ),
      ]),
    ],
  };
}
