import { Checkbox, Table } from '@mantine/core';
import { signed } from '@warledger/shared/1-core/text/format';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { asLeader, combatantsIn, conditionOf, whyCannotLead } from '@warledger/shared/3-war/scenes/morale/combatant';
import { isWorse } from '@warledger/shared/3-war/scenes/morale/conditions';
import {
  listenerPenalty,
  type Rally,
  rallyBonus,
  rallyCautions,
  rallySchema,
  rallySteps,
  whyUnmoved,
} from '@warledger/shared/3-war/scenes/morale/rally';
import type { Combatant } from '@warledger/shared/3-war/scenes/morale/records';
import type { Scene } from '@warledger/shared/3-war/scenes/records';
import type { ReactNode } from 'react';
import { Cautions } from '../../../2-kit/Cautions';
import { openDialog } from '../../../2-kit/dialogs';
import { Explained } from '../../../2-kit/Explained';
import { useWar } from '../../../3-session/mirror/hooks';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { FieldRow } from '../../../4-parts/forms/FieldRow';
import { TickField } from '../../../4-parts/forms/fields';
import { foresee } from '../../../4-parts/forms/foresee';
import { useEnclosingForm, useLapse } from '../../../4-parts/forms/form-context';
import { InputForm } from '../../../4-parts/forms/InputForm';
import { recordOptions } from '../../../4-parts/forms/options';
import classes from '../../../4-parts/scenes/scenes.module.css';
import { ModifiersField } from '../form/ListField';
import { ConditionBadge } from './ConditionBadge';

const KINDS = [
  { value: 'rally', label: 'A rally (move action)' },
  { value: 'speech', label: 'A speech before battle (1 minute)' },
  { value: 'healing', label: 'While healing (a Healing Commander)' },
] as const;

export function openRally(scene: Scene): void {
  void openDialog({ title: 'Rally the troops', size: 720 }, <RallyForm scene={scene} />);
}

function comradesOf(war: War, rallier: Combatant): Combatant[] {
  return combatantsIn(war, rallier.scene).filter(({ id, side }) => side === rallier.side && id !== rallier.id);
}

function RallyForm({ scene }: { scene: Scene }): ReactNode {
  const war = useWar();
  const kind = scene.stage === 'before' ? 'speech' : 'rally';
  // The likeliest caller comes first: one who is fit and has someone to move, and of those the best.
  const weight = (each: Combatant): number => {
    const { rating, charisma } = asLeader(war, each);
    const wanted =
      !isWorse(conditionOf(each), 'normal') && comradesOf(war, each).some((other) => !whyUnmoved(war, kind, other));
    return (wanted ? 1000 : 0) + (each.side === 'allies' ? 500 : 0) + rating + charisma;
  };
  const ralliers = combatantsIn(war, scene.id)
    .filter((each) => !whyCannotLead(war, each))
    .sort((a, b) => weight(b) - weight(a));
  const audience = (id: string | null, how: Rally['kind']): Pick<Rally, 'listeners'> => {
    const comrades = ralliers.filter((each) => each.id === id).flatMap((rallier) => comradesOf(war, rallier));
    const movable = comrades.filter((each) => !whyUnmoved(war, how, each)).map((each) => each.id);
    return { listeners: how === 'healing' ? movable.slice(0, 1) : movable };
  };
  const [best] = ralliers;
  if (!best) return 'No one is left to rally the troops.';

  const initial: Rally = {
    rallier: best.id,
    kind,
    ...audience(best.id, kind),
    enemiesFleeing: false,
    noEnemyInSight: false,
    modifiers: [],
  };
  const foresight = (values: Rally): ReactNode =>
    foresee(rallySchema, values, (rally) => (
      <>
        One roll of d20{' '}
        <b>
          <Explained label="Rally bonus" figure={rallyBonus(war, rally)} format={signed} />
        </b>
        <Cautions cautions={rallyCautions(war, rally)} />
      </>
    ));

  return (
    <InputForm action="scene.rally" initial={initial} submit="Roll the rally" footer={foresight}>
      {(rally) => (
        <>
          <FieldRow>
            <ChoiceField
              path="rallier"
              label="Who calls"
              w={220}
              options={recordOptions(ralliers)}
              alsoSet={(id) => audience(id, rally.kind)}
            />
            <ChoiceField
              path="kind"
              label="How"
              w={250}
              options={KINDS}
              alsoSet={(chosen) => audience(rally.rallier, chosen)}
            />
          </FieldRow>
          <FieldRow>
            <TickField path="enemiesFleeing" label="Enemies seen fleeing" />
            <TickField path="noEnemyInSight" label="No enemy in sight" />
          </FieldRow>
          <Listeners rally={rally} />
          <ModifiersField path="modifiers" title="Your rulings on the check" />
        </>
      )}
    </InputForm>
  );
}

function Listeners({ rally: { rallier, kind, listeners } }: { rally: Rally }): ReactNode {
  const war = useWar();
  const form = useEnclosingForm();
  const caller = war.find(rallier);
  const comrades = caller ? comradesOf(war, caller) : [];
  const present = listeners.filter((id) => comrades.some((each) => each.id === id));
  useLapse(
    'listeners',
    present.length < listeners.length ? 'A listener has left the scene, or its caller’s side.' : null,
    present,
  );
  const needs = (listener: Combatant): string => {
    const penalty = listenerPenalty(war, listener);
    const steps = rallySteps(war, conditionOf(listener)).map(({ to, dc }) => `${dc - penalty} for ${to}`);
    return `${steps.toReversed().join(', ')}${penalty ? ' (raised by a recent failure)' : ''}`;
  };
  return (
    <Table>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>Who sees, hears and understands</Table.Th>
          <Table.Th>Now</Table.Th>
          <Table.Th>Total needed</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {comrades.map((each) => (
          <Table.Tr key={each.id}>
            <Table.Td>
              <Checkbox
                label={each.name}
                checked={listeners.includes(each.id)}
                onChange={({ currentTarget }) =>
                  form.setFieldValue(
                    'listeners',
                    currentTarget.checked ? [...listeners, each.id] : listeners.filter((id) => id !== each.id),
                  )
                }
              />
            </Table.Td>
            <Table.Td w={100}>
              <ConditionBadge condition={conditionOf(each)} />
            </Table.Td>
            <Table.Td className={classes.quiet}>{whyUnmoved(war, kind, each) ?? needs(each)}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
