import { Autocomplete } from '@mantine/core';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { ADVANTAGES } from '@warledger/shared/3-war/battle/advantages';
import { POINTS_AN_ADVANTAGE } from '@warledger/shared/3-war/battle/victory-points';
import type { War } from '@warledger/shared/3-war/campaign/war';
import {
  COMMUNING_SPELLS,
  KNOWLEDGE_FIELDS,
  LORE_FIELDS,
  LORE_SPELLS,
  SCOUTING_WAYS,
} from '@warledger/shared/3-war/scenes/advantages/advantages';
import { type Claim, claimSchema, planClaim } from '@warledger/shared/3-war/scenes/advantages/claim';
import { leadershipScore } from '@warledger/shared/3-war/scenes/ranks/rank';
import type { ReactNode } from 'react';
import { Cautions } from '../../../2-kit/Cautions';
import { openDialog } from '../../../2-kit/dialogs';
import { Explained } from '../../../2-kit/Explained';
import { showNotice } from '../../../2-kit/notices';
import { useWar } from '../../../3-session/mirror/hooks';
import { ChoiceField } from '../../forms/choice-fields';
import { FieldRow } from '../../forms/FieldRow';
import { FormField, NumberField, TextField, TickField } from '../../forms/fields';
import { foresee } from '../../forms/foresee';
import { type Hidden, hiddenIf } from '../../forms/hidden';
import { InputForm } from '../../forms/InputForm';
import { armyOptions, entryOptions, none, type Option, wordOptions } from '../../forms/options';
import classes from '../scenes.module.css';

const KINDS: Option<Claim['kind']>[] = [...entryOptions(ADVANTAGES), { value: 'other', label: 'One of your own' }];

export function openClaim(battle: Id<'battle'>): void {
  void openDialog({ title: 'Seek a strategic advantage', size: 600 }, <ClaimForm battle={battle} />);
}

/** What a claim comes to, whatever is still to be typed. */
function foreseeClaim(war: War, claim: Claim): ReturnType<typeof planClaim> | null {
  const filled = { ...claim, bonus: 0, by: claim.by?.trim() || '…', subject: claim.subject?.trim() || '…' };
  return foresee(claimSchema, filled, (valid) => planClaim(war, valid));
}

function unusedIn(war: War, claim: Claim): Hidden {
  return {
    ...hiddenIf(claim.commander || claim.kind === 'leadership', { by: undefined, pc: undefined }),
    ...hiddenIf(!foreseeClaim(war, claim)?.check, { bonus: 0 }),
  };
}

function ClaimForm({ battle }: { battle: Id<'battle'> }): ReactNode {
  const war = useWar();
  const commanders = war
    .all('commander')
    .filter(({ status }) => status === 'serving')
    .sort((a, b) => Number(b.pc) - Number(a.pc));
  return (
    <InputForm
      action="tally.claim"
      initial={claimSchema.parse({ battle, kind: 'scouting' })}
      hidden={(claim) => unusedIn(war, claim)}
      submit="Claim it"
      onDone={({ text }) => showNotice(text)}
    >
      {(claim) => {
        const plan = foreseeClaim(war, claim);
        return (
          <>
            <FieldRow>
              <ChoiceField
                path="kind"
                label="Advantage"
                w={210}
                options={KINDS}
                alsoSet={(kind) => ({ subject: kind === 'knowledge-skill' ? 'History' : undefined })}
              />
              <ChoiceField
                path="commander"
                label="Earned by"
                w={210}
                options={[none('Someone else'), ...armyOptions(war, commanders)]}
              />
            </FieldRow>
            {claim.kind !== 'other' && <div className={classes.quiet}>{ADVANTAGES[claim.kind].summary}</div>}
            <FieldRow>
              <TextField path="by" label="Their name" w={210} />
              <TickField path="pc" label="Player character" />
            </FieldRow>
            <FieldRow>
              <Particulars claim={claim} />
              <NumberField path="bonus" label="Check bonus" />
            </FieldRow>
            {plan && (
              <div>
                Worth <b>{POINTS_AN_ADVANTAGE} victory points</b>
                {plan.check ? `, on a DC ${plan.check.dc} check.` : ', with no roll.'}
                <Cautions cautions={plan.cautions} />
              </div>
            )}
          </>
        );
      }}
    </InputForm>
  );
}

function Particulars({ claim: { kind, commander, spell, subject } }: { claim: Claim }): ReactNode {
  const war = useWar();

  switch (kind) {
    case 'knowledge-skill':
      return (
        <FormField
          as={Autocomplete}
          path="subject"
          size="xs"
          flex={1}
          label="Field"
          description={KNOWLEDGE_FIELDS.find(({ name }) => name === subject)?.summary ?? 'A field of your own'}
          data={KNOWLEDGE_FIELDS.map(({ name }) => name)}
          filter={({ options }) => options}
        />
      );
    case 'divination-spells':
      return (
        <>
          <ChoiceField
            path="spell"
            label="Spell"
            w={210}
            options={wordOptions([...COMMUNING_SPELLS, ...LORE_SPELLS])}
          />
          {LORE_SPELLS.some((each) => each === spell) && (
            <ChoiceField path="loreField" label="In place of" options={wordOptions(LORE_FIELDS)} />
          )}
        </>
      );
    case 'scouting':
      return <ChoiceField path="way" label="By" w={210} options={wordOptions(SCOUTING_WAYS)} />;
    case 'leadership':
      return (
        commander && (
          <span>
            Leadership score <Explained label="Leadership score" figure={leadershipScore(war, commander)} />
          </span>
        )
      );
    case 'other':
      return <TextField path="subject" label="What it is" />;
    default:
      return null;
  }
}
