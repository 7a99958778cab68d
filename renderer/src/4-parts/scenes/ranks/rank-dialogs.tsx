import { Checkbox, SimpleGrid } from '@mantine/core';
import { signed } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { ALIGNMENTS } from '@warledger/shared/2-rules/troops/troops';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { CREATURE_SIZES, KINS } from '@warledger/shared/3-war/scenes/creatures';
import { rollInWords } from '@warledger/shared/3-war/scenes/d20';
import { pullingRank, rankNamesOf, rankOf } from '@warledger/shared/3-war/scenes/ranks/rank';
import { TALENTS } from '@warledger/shared/3-war/scenes/ranks/records';
import type { ReactNode } from 'react';
import { openDialog } from '../../../2-kit/dialogs';
import { showNotice } from '../../../2-kit/notices';
import { type Choice, ChoiceField, choicesOf, FieldRow, NumberField, TextField } from '../form/fields';
import { SceneForm, useSceneForm } from '../form/SceneForm';

function ratingChoices(war: War, polity: Id<'polity'> | null): Choice<number>[] {
  return rankNamesOf(war, polity).map((name, rating) => [rating, `${name} (${rating})`]);
}

export function openSheet(war: War, { id, name }: Commander): void {
  void openDialog(
    { title: `${name} as a character`, size: 560 },
    <SceneForm action="rank.setSheet" initial={{ commander: id, sheet: rankOf(war, id).sheet }} submit="Save">
      <FieldRow>
        <ChoiceField path="sheet.alignment" label="Alignment" width={150} choices={choicesOf(ALIGNMENTS)} />
        <ChoiceField path="sheet.kin" label="Kind" width={150} choices={choicesOf(KINS)} />
        <ChoiceField path="sheet.size" label="Size" width={150} choices={choicesOf(CREATURE_SIZES)} />
      </FieldRow>
      <FieldRow>
        <NumberField path="sheet.charisma" label="Charisma modifier" width={150} />
        <NumberField path="sheet.baseAttack" label="Base attack" width={150} />
        <NumberField path="sheet.leaderFeats" label="Leader feats" width={150} />
      </FieldRow>
      <Talents />
    </SceneForm>,
  );
}

function Talents(): ReactNode {
  return (
    <Checkbox.Group size="xs" label="Has" {...useSceneForm().getInputProps('sheet.talents')}>
      <SimpleGrid cols={3} verticalSpacing={6} mt={4}>
        {TALENTS.map((talent) => (
          <Checkbox key={talent} value={talent} label={talent} />
        ))}
      </SimpleGrid>
    </Checkbox.Group>
  );
}

export function openCommission(war: War, { id, name, polity }: Commander): void {
  void openDialog(
    { title: `Commission ${name}`, size: 'sm' },
    <SceneForm action="rank.commission" initial={{ commander: id, rating: 3 }} submit="Commission">
      <ChoiceField
        path="rating"
        label="Rank"
        hint="They are given the promotion points that it takes"
        width={320}
        choices={ratingChoices(war, polity).slice(1)}
      />
    </SceneForm>,
  );
}

export function openAward({ id, name }: Commander): void {
  void openDialog(
    { title: `Honour ${name}` },
    <SceneForm action="rank.award" initial={{ commander: id, points: 10, medal: null }} submit="Award">
      <FieldRow>
        <NumberField path="points" label="Promotion points" hint="Negative for a disgrace" width={140} first />
        <TextField path="medal" label="Medal" blank="None" />
      </FieldRow>
    </SceneForm>,
  );
}

export function openPullRank(war: War, { id, name, polity }: Commander): void {
  const { rating } = rankOf(war, id);
  void openDialog(
    { title: `${name} pulls rank` },
    <SceneForm
      action="rank.pull"
      initial={{ commander: id, intimidate: 0, over: 0 as number }}
      submit="Roll Intimidate"
      onDone={(roll) => showNotice(`${name} pulls rank: Intimidate ${rollInWords(roll)}.`)}
    >
      {({ over }) => (
        <FieldRow>
          <NumberField path="intimidate" label="Intimidate bonus" width={120} first />
          <ChoiceField
            path="over"
            label="The soldier’s rank"
            hint={`Rank adds ${signed(pullingRank(rating, over))}`}
            width={200}
            choices={ratingChoices(war, polity)}
          />
        </FieldRow>
      )}
    </SceneForm>,
  );
}

export function openRankNames(war: War, polity: Id<'polity'>): void {
  const names = rankNamesOf(war, polity);
  void openDialog(
    { title: `The ranks of ${war.get(polity).name}` },
    <SceneForm action="rank.setNames" initial={{ polity, names }} submit="Save">
      <FieldRow>
        {names.map((_, rating) => (
          <TextField
            key={rating}
            path={`names.${rating}`}
            label={`Rating ${rating}`}
            width={195}
            first={rating === 0}
          />
        ))}
      </FieldRow>
    </SceneForm>,
  );
}
