import { Input, Slider } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconDice5 } from '@tabler/icons-react';
import { type Grid, gridSchema } from '@warledger/shared/1-core/hexes/grid';
import { ruleSetOf } from '@warledger/shared/3-war/campaign/rule-set';
import { blankGround } from '@warledger/shared/3-war/map/ground';
import { mapSchema } from '@warledger/shared/3-war/map/records';
import { generateGround } from '@warledger/shared/3-war/map-editing/generate/generate';
import { MOST_SEA, type Recipe, recipeSchema } from '@warledger/shared/3-war/map-editing/generate/recipe';
import { bareView } from '@warledger/shared/5-papers/map/map-view';
import { type ReactNode, useMemo, useState } from 'react';
import { z } from 'zod';
import { Command } from '../../../2-kit/buttons';
import { openDialog } from '../../../2-kit/dialogs';
import { useWar } from '../../../3-session/mirror/hooks';
import { ChoiceField } from '../../forms/choice-fields';
import { NumberField } from '../../forms/fields';
import { useField } from '../../forms/form-context';
import { InputForm } from '../../forms/InputForm';
import { wordOptions } from '../../forms/options';
import { MapCanvas } from '../../map/MapCanvas';
import { GridFields, MilesField } from '../GridFields';
import classes from '../map-editing.module.css';

const FIRST_GRID: Grid = { top: 'flat', offset: 'even', columns: 44, rows: 26 };

export function openBlankMap(): void {
  openDialog({ title: 'Blank hexes', size: 1200 }, <DrawnMapDialog />);
}

export function openGeneratedMap(): void {
  const recipe = recipeSchema.parse({ seed: freshSeed() });
  openDialog({ title: 'Generate terrain', size: 1200 }, <DrawnMapDialog recipe={recipe} />);
}

/** Short enough to read out. */
function freshSeed(): number {
  return 1 + Math.floor(Math.random() * 99_999);
}

function DrawnMapDialog({ recipe }: { recipe?: Recipe }): ReactNode {
  const initial = { grid: FIRST_GRID, milesPerHex: ruleSetOf(useWar()).milesPerHex, recipe };
  return (
    <InputForm action="map.create" initial={initial} submit="Make the map">
      {(values) => (
        <div className={classes.workbench}>
          <Preview values={values} />
          <div className={classes.fields}>
            {recipe && <RecipeFields />}
            <GridFields />
            <MilesField />
          </div>
        </div>
      )}
    </InputForm>
  );
}

function RecipeFields(): ReactNode {
  const seed = useField<number>('recipe.seed');
  const sea = useField<number>('recipe.sea');
  return (
    <>
      <div className={classes.pair}>
        <NumberField path="recipe.seed" label="Seed" />
        <Command icon={IconDice5} mt={20} data-autofocus onClick={() => seed.onChange(freshSeed())}>
          Another
        </Command>
      </div>
      <Input.Wrapper label={`Sea: ${sea.value}% of the map`} labelElement="div">
        <Slider thumbLabel="Sea" label={null} max={MOST_SEA} step={5} value={sea.value} onChange={sea.onChange} />
      </Input.Wrapper>
      <div className={classes.pair}>
        <ChoiceField
          path="recipe.relief"
          label="Land"
          options={wordOptions(recipeSchema.shape.relief.unwrap().options)}
        />
        <ChoiceField
          path="recipe.climate"
          label="Climate"
          options={wordOptions(recipeSchema.shape.climate.unwrap().options)}
        />
      </div>
    </>
  );
}

const drawableSchema = z.object({
  grid: gridSchema,
  milesPerHex: mapSchema.shape.milesPerHex,
  recipe: recipeSchema.optional(),
});
const TYPING_PAUSE = 120;

/** Keeps to the last values that could be drawn, while a field is half typed. */
function Preview({ values }: { values: z.input<typeof drawableSchema> }): ReactNode {
  const [settled] = useDebouncedValue(JSON.stringify(values), TYPING_PAUSE);
  const [drawn, setDrawn] = useState(settled);
  if (settled !== drawn && drawableSchema.safeParse(JSON.parse(settled)).success) setDrawn(settled);
  const view = useMemo(() => {
    const { grid, milesPerHex, recipe } = drawableSchema.parse(JSON.parse(drawn));
    return bareView(recipe ? generateGround(grid, recipe) : blankGround(grid), milesPerHex);
  }, [drawn]);
  return (
    <div className={classes.picture}>
      <MapCanvas key={JSON.stringify(view.ground.grid)} view={view} label="Preview of the map" keys={false} />
    </div>
  );
}
