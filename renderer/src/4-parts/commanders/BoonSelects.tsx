import { NativeSelect } from '@mantine/core';
import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import { boonsOf } from '@warledger/shared/2-rules/catalogue/leaders';
import type { Boon } from '@warledger/shared/2-rules/model/entry';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import type { ReactNode } from 'react';
import { act } from '../../3-session/mirror/act';
import { useRuleSet } from '../../3-session/mirror/hooks';

interface Props {
  commander: Commander;
  disabled: boolean;
}

/** It is left out for an office that brings only one boon. */
export function OfficeBoonSelect({ commander, boon, disabled }: Props & { boon: Boon }): ReactNode {
  const office = useRuleSet().catalogue.offices.find(({ id }) => id === commander.office);
  if (!office || office.boons.length < 2) return null;
  return (
    <NativeSelect
      aria-label={`Boon as ${office.name}`}
      w={165}
      mt={4}
      disabled={disabled}
      data={office.boons.map(({ id, name }) => ({ value: id, label: name }))}
      value={boon.id}
      onChange={({ currentTarget }) =>
        act('commander.chooseOfficeBoon', { commander: commander.id, boon: currentTarget.value as EntryId })
      }
    />
  );
}

export function BonusTacticSelect({ commander, tactic, disabled }: Props & { tactic: EntryId | undefined }): ReactNode {
  const ruleSet = useRuleSet();
  const taken = boonsOf(ruleSet, commander).map((held) => held.tactic);
  const offered = ruleSet.catalogue.tactics.filter(
    ({ id, common }) => id === tactic || !(common || taken.includes(id)),
  );
  return (
    <NativeSelect
      aria-label="Bonus tactic"
      w={165}
      mt={4}
      disabled={disabled}
      data={[
        ...(tactic ? [] : [{ value: '', label: 'Choose its tactic' }]),
        ...offered.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      value={tactic ?? ''}
      onChange={({ currentTarget }) =>
        act('commander.chooseTactic', {
          commander: commander.id,
          tactic: currentTarget.value as EntryId,
          inPlaceOf: tactic,
        })
      }
    />
  );
}
