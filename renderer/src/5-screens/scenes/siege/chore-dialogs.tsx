import { plain } from '@warledger/shared/1-core/text/format';
import { cellsOf } from '@warledger/shared/3-war/rule-tables/table';
import { spanOf } from '@warledger/shared/3-war/scenes/clock';
import { haulageOf, haulSchema } from '@warledger/shared/3-war/scenes/siege/hauling';
import type { SiegeEngine } from '@warledger/shared/3-war/scenes/siege/records';
import { ENGINES } from '@warledger/shared/3-war/scenes/siege/tables';
import { engineRepairPrice } from '@warledger/shared/3-war/scenes/siege/workshop';
import type { ReactNode } from 'react';
import { openDialog } from '../../../2-kit/dialogs';
import { useWar } from '../../../3-session/mirror/hooks';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { FieldRow } from '../../../4-parts/forms/FieldRow';
import { NumberField, TickField } from '../../../4-parts/forms/fields';
import { foresee } from '../../../4-parts/forms/foresee';
import { hiddenIf } from '../../../4-parts/forms/hidden';
import { InputForm } from '../../../4-parts/forms/InputForm';
import { openOn } from '../../../4-parts/forms/open-on';
import { none, recordOptions } from '../../../4-parts/forms/options';
import classes from '../../../4-parts/scenes/scenes.module.css';
import { CarrierFields } from '../form/CarrierFields';
import { BuilderFields, USUAL_BUILDERS } from './EngineDialog';

const HORSES = { count: 2, strength: 16, size: 'Large', fourLegs: true, speed: 50 } as const;

export function openHaul(engine: SiegeEngine): void {
  void openDialog({ title: `Haul ${engine.name}`, size: 560 }, <HaulForm engine={engine} />);
}

export function openBuilders({ id, name }: SiegeEngine): void {
  openOn(id, { title: `Work on ${name}` }, (engine) => <BuildersForm engine={engine} />);
}

export function openSend(engine: SiegeEngine): void {
  void openDialog({ title: `Send ${engine.name}` }, <SendForm engine={engine} />);
}

function HaulForm({ engine }: { engine: SiegeEngine }): ReactNode {
  const war = useWar();
  const { weight } = cellsOf(war, ENGINES, engine.type);
  return (
    <InputForm
      action="siege.haul"
      initial={{ engine: engine.id, weight, distance: 300, team: HORSES }}
      submit="Haul it"
    >
      {(values) => {
        const haulage = foresee(haulSchema, values, (haul) => haulageOf(war, engine.wheels, haul));
        return (
          <>
            <FieldRow>
              <NumberField path="weight" label="Weight, lb" data-autofocus />
              <NumberField path="distance" label="Distance, ft" />
            </FieldRow>
            <FieldRow title="The team">
              <NumberField path="team.count" label="How many" />
              <CarrierFields path="team" />
            </FieldRow>
            <div>
              {haulage
                ? `It pulls as ${plain(haulage.burden)} lb against a heavy load of ${plain(haulage.heavyLoad)} lb (${haulage.load}): ${haulage.speed} feet a round, for ${spanOf(haulage.rounds)}.`
                : 'The rules give no weights. Type one here, or keep it in the Siege engines table under Rules.'}
            </div>
          </>
        );
      }}
    </InputForm>
  );
}

function BuildersForm({ engine }: { engine: SiegeEngine }): ReactNode {
  const war = useWar();
  const { craft, labourers } = engine.work ?? USUAL_BUILDERS;
  const left = engine.work ? engine.work.needed - engine.work.done : engineRepairPrice(war, engine);
  return (
    <InputForm
      action="siege.setBuilders"
      editing
      initial={{ engine: engine.id, craft, labourers }}
      submit="Set them to work"
    >
      <FieldRow>
        <BuilderFields />
      </FieldRow>
      <div className={classes.quiet}>
        {plain(left)} gp of work remains. As each week closes, a Craft check of 20 or more does 20 gp for each point.
        Fewer than three labourers do less. The engine cannot be used meanwhile.
      </div>
    </InputForm>
  );
}

function SendForm({ engine }: { engine: SiegeEngine }): ReactNode {
  const open = useWar()
    .all('scene')
    .filter(({ closed }) => !closed)
    .map(({ id, title }) => ({ id, name: title }));
  const places = [...recordOptions(open).toReversed(), none('The siege yard')].filter(
    ({ value }) => value !== engine.scene,
  );
  return (
    <InputForm
      action="siege.send"
      initial={{ engine: engine.id, scene: open.findLast(({ id }) => id !== engine.scene)?.id ?? null, setUp: true }}
      hidden={({ scene }) => hiddenIf(!scene || engine.work, { setUp: false })}
      submit="Send it"
    >
      <FieldRow>
        <ChoiceField
          path="scene"
          label="To"
          w={250}
          options={places}
          description={places.length > 0 ? undefined : 'Open a scene first'}
        />
        <TickField path="setUp" label="It arrives set up" />
      </FieldRow>
    </InputForm>
  );
}
