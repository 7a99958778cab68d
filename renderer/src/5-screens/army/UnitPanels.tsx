import { Group } from '@mantine/core';
import { bp } from '@warledger/shared/1-core/text/format';
import { resourcesOf } from '@warledger/shared/2-rules/catalogue/active-rules';
import { abilitiesWith } from '@warledger/shared/2-rules/catalogue/custom';
import { boonsOf } from '@warledger/shared/2-rules/catalogue/leaders';
import { entryName, entryNames } from '@warledger/shared/2-rules/catalogue/names';
import { gatherPicks } from '@warledger/shared/2-rules/catalogue/picks';
import { findEntry } from '@warledger/shared/2-rules/model/lookup';
import { gearInWords } from '@warledger/shared/3-war/army/gear';
import { rulingInWords } from '@warledger/shared/3-war/army/rulings';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import { whyLocked } from '@warledger/shared/3-war/forces/selection';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { engineTypeName } from '@warledger/shared/3-war/scenes/siege/engine-types';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { Panel } from '../../2-kit/Panel';
import { RuledList, RuledRow } from '../../2-kit/RuledList';
import { act } from '../../3-session/mirror/act';
import { useAll, useRecord, useRuleSet, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { openUnitGear } from '../../4-parts/army/GearDialog';
import { openChooseCommander } from '../../4-parts/commanders/AssignDialogs';
import { openNewCommander } from '../../4-parts/commanders/CommanderDialog';
import { CommanderLink } from '../../4-parts/tags/links';
import { openRuling } from './RulingDialog';

interface Props {
  unit: Unit;
}

/** A small button that is unavailable while its unit cannot be changed. */
function UnitCommand({
  unit,
  ...button
}: Props & { children: string; onClick: () => void; 'aria-label'?: string }): ReactNode {
  return <Command size="compact-xs" unavailable={whyLocked(useWar(), unit)} {...button} />;
}

export function CommandPanel({ unit }: Props): ReactNode {
  const ruleSet = useRuleSet();
  const commander = useRecord(unit.commander);
  const rules = useAll('rule');
  const boons = commander ? boonsOf(ruleSet, commander, rules).filter(({ inert }) => !inert) : [];
  return (
    <Panel
      flush
      title="Commander"
      actions={
        <>
          <UnitCommand unit={unit} onClick={() => openChooseCommander(unit)}>
            Choose
          </UnitCommand>
          <UnitCommand unit={unit} aria-label="New commander" onClick={() => openNewCommander(unit)}>
            New
          </UnitCommand>
        </>
      }
    >
      <RuledList
        empty={`${ruleSet.leaders.unnamed}. A named one brings ${ruleSet.catalogue.proficiencies.length > 0 ? 'Morale, boons and the advanced tactics' : 'boons, and steadier Morale checks'}.`}
      >
        {unit.leaderless && <Leaderless unit={unit} />}
        {commander && (
          <RuledRow
            name={<CommanderLink commander={commander} />}
            note={`level ${commander.level}, Leadership ${commander.leadership}${commander.office ? `, ${entryName(commander.office)}` : ''}`}
            actions={
              <UnitCommand unit={unit} onClick={() => act('commander.assign', { commander: commander.id, unit: null })}>
                Relieve
              </UnitCommand>
            }
          >
            {[...entryNames(commander.proficiencies), ...boons.map(({ boon }) => boon.name)].join(' · ')}
          </RuledRow>
        )}
      </RuledList>
    </Panel>
  );
}

function Leaderless({ unit }: Props): ReactNode {
  const units = [unit.id];
  const paidDouble = unit.leaderless?.paidDouble;
  return (
    <RuledRow
      name="Lost"
      note={paidDouble && 'paid double'}
      actions={
        <Group gap={6} wrap="nowrap" flex="none">
          {unit.polity && (
            <UnitCommand unit={unit} onClick={() => act('commander.payDouble', { units, paidDouble: !paidDouble })}>
              {paidDouble ? 'Pay as usual' : 'Pay double'}
            </UnitCommand>
          )}
          <UnitCommand unit={unit} onClick={() => act('commander.promoteFromRanks', { units })}>
            Promote a soldier
          </UnitCommand>
        </Group>
      }
    >
      A promoted soldier brings no bonus, and stops the loss of Morale.
    </RuledRow>
  );
}

export function GearPanel({ unit }: Props): ReactNode {
  return (
    <Panel flush title="Resources">
      <RuledList empty="None. Equip buys them; stored gear is issued from Stores.">
        {resourcesOf(unit).map(({ resource, pick, cancelled }) => (
          <RuledRow
            key={pick.key}
            name={gearInWords([pick])}
            note={[`${bp(pick.paid ?? 0)} paid`, cancelled, ...(pick.engineTypes ?? []).map(engineTypeName)]
              .filter(Boolean)
              .join(', ')}
            actions={
              <UnitCommand
                unit={unit}
                aria-label={`Transfer, store or sell ${entryName(pick.key)}`}
                onClick={() => openUnitGear(unit.id, pick.key)}
              >
                Transfer, store or sell
              </UnitCommand>
            }
          >
            {resource.summary}
          </RuledRow>
        ))}
      </RuledList>
    </Panel>
  );
}

export function AbilitiesPanel({ unit }: Props): ReactNode {
  const ruleSet = useRuleSet();
  const rules = useAll('rule');
  const known = abilitiesWith(ruleSet, rules);
  return (
    <Panel flush title="Abilities">
      <RuledList empty={say('None. Edit the {unit} to give it some.')}>
        {gatherPicks(unit.abilities, rules).map(({ key, text }) => (
          <RuledRow key={key} name={text}>
            {findEntry(known, key)?.summary}
          </RuledRow>
        ))}
        {unit.ownText?.map((text, place) => (
          <RuledRow key={place} name="Own text" note="for you to rule on">
            {text}
          </RuledRow>
        ))}
      </RuledList>
    </Panel>
  );
}

export function RulingsPanel({ unit }: Props): ReactNode {
  const war = useWar();
  const { calendar } = war.settings;
  return (
    <Panel
      flush
      title="Rulings"
      actions={
        <UnitCommand unit={unit} onClick={() => openRuling([unit])}>
          Add a ruling
        </UnitCommand>
      }
    >
      <RuledList empty="None. A ruling adds to a figure or sets it, for as long as you say.">
        {unit.rulings.map((ruling, index) => (
          <RuledRow
            key={`${ruling.name} ${index}`}
            name={ruling.name}
            note={`${rulingInWords(war, ruling)}, ${ruling.until === null ? 'until lifted' : `lapsing on ${dateOf(calendar, ruling.until)}`}`}
            actions={
              <UnitCommand
                unit={unit}
                aria-label={`Lift ${ruling.name}`}
                onClick={() => act('unit.liftRuling', { unit: unit.id, ruling })}
              >
                Lift
              </UnitCommand>
            }
          />
        ))}
      </RuledList>
    </Panel>
  );
}
