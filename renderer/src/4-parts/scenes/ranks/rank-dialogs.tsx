import { Checkbox, SimpleGrid } from '@mantine/core';
import { rollInWords } from '@warledger/shared/1-core/figures/logged-roll';
import { signed } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { ALIGNMENTS } from '@warledger/shared/2-rules/model/troops';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { TALENT_IDS, TALENTS } from '@warledger/shared/3-war/scenes/auras/talents';
import { CREATURE_SIZES, KINS } from '@warledger/shared/3-war/scenes/creatures';
import { pullingRank, rankNamesOf, rankOf } from '@warledger/shared/3-war/scenes/ranks/rank';
import { openDialog } from '../../../2-kit/dialogs';
import { showNotice } from '../../../2-kit/notices';
import { ChoiceField } from '../../forms/choice-fields';
import { FieldRow } from '../../forms/FieldRow';
import { FormField, NumberField, TextField } from '../../forms/fields';
import { InputForm } from '../../forms/InputForm';
import { openOn } from '../../forms/open-on';
import { type Option, wordOptions } from '../../forms/options';

function ratingOptions(war: War, polity: Id<'polity'> | null): Option<number>[] {
  return rankNamesOf(war, polity).map((name, rating) => ({ value: rating, label: `${name} (${rating})` }));
}

export function openSheet({ id, name }: Commander): void {
  openOn(id, { title: `${name} as a character`, size: 560 }, (_, war) => (
    <InputForm editing action="rank.setSheet" initial={{ commander: id, sheet: rankOf(war, id).sheet }} submit="Save">
      <FieldRow>
        <ChoiceField path="sheet.alignment" label="Alignment" w={150} options={wordOptions(ALIGNMENTS)} />
        <ChoiceField path="sheet.kin" label="Kind" w={150} options={wordOptions(KINS)} />
        <ChoiceField path="sheet.size" label="Size" w={150} options={wordOptions(CREATURE_SIZES)} />
      </FieldRow>
      <FieldRow>
        <NumberField path="sheet.charisma" label="Charisma modifier" w={150} />
        <NumberField path="sheet.baseAttack" label="Base attack" w={150} />
        <NumberField path="sheet.leaderFeats" label="Leader feats" w={150} />
      </FieldRow>
      <FormField as={Checkbox.Group} path="sheet.talents" size="xs" label="Has">
        <SimpleGrid cols={3} verticalSpacing={6} mt={4}>
          {TALENT_IDS.map((talent) => (
            <Checkbox key={talent} value={talent} label={TALENTS[talent].name} />
          ))}
        </SimpleGrid>
      </FormField>
    </InputForm>
  ));
}

export function openCommission(war: War, { id, name, polity }: Commander): void {
  void openDialog(
    { title: `Commission ${name}`, size: 'sm' },
    <InputForm action="rank.commission" initial={{ commander: id, rating: 3 }} submit="Commission">
      <ChoiceField
        path="rating"
        label="Rank"
        description="They are given the promotion points that it takes"
        w={320}
        options={ratingOptions(war, polity).slice(1)}
      />
    </InputForm>,
  );
}

export function openAward({ id, name }: Commander): void {
  void openDialog(
    { title: `Honour ${name}` },
    <InputForm action="rank.award" initial={{ commander: id, points: 10, medal: null }} submit="Award">
      <FieldRow>
        <NumberField
          path="points"
          label="Promotion points"
          description="Negative for a disgrace"
          w={140}
          data-autofocus
        />
        <TextField path="medal" label="Medal" blank="None" />
      </FieldRow>
    </InputForm>,
  );
}

export function openPullRank(war: War, { id, name, polity }: Commander): void {
  const { rating } = rankOf(war, id);
  void openDialog(
    { title: `${name} pulls rank` },
    <InputForm
      action="rank.pull"
      initial={{ commander: id, intimidate: 0, over: 0 as number }}
      submit="Roll Intimidate"
      onDone={(roll) => showNotice(`${name} pulls rank: Intimidate ${rollInWords(roll)}.`)}
    >
      {({ over }) => (
        <FieldRow>
          <NumberField path="intimidate" label="Intimidate bonus" w={120} data-autofocus />
          <ChoiceField
            path="over"
            label="The soldier’s rank"
            description={`Rank adds ${signed(pullingRank(rating, over))}`}
            w={200}
            options={ratingOptions(war, polity)}
          />
        </FieldRow>
      )}
    </InputForm>,
  );
}

export function openRankNames({ id, name }: Polity): void {
  openOn(id, { title: `The ranks of ${name}` }, (_, war) => (
    <InputForm editing action="rank.setNames" initial={{ polity: id, names: rankNamesOf(war, id) }} submit="Save">
      <FieldRow>
        {rankNamesOf(war, id).map((_, rating) => (
          <TextField
            key={rating}
            path={`names.${rating}`}
            label={`Rating ${rating}`}
            w={195}
            data-autofocus={rating === 0}
          />
        ))}
      </FieldRow>
    </InputForm>
  ));
}
