import { Text } from '@mantine/core';
import type { Matchup } from '@warledger/shared/counsel/study';
import { plain } from '@warledger/shared/figures/format';
import { DEFAULT_TRIALS } from '@warledger/shared/forecast/forecaster';
import type { ReactNode } from 'react';
import { marginOf } from './chances';
import { OddsBar } from './OddsBar';
import { useStudy } from './worker/use-study';

/** The odds beside a real battle. */
export function LiveOdds({ state, plan }: Matchup): ReactNode {
  const { answer, failure, done } = useStudy('odds', { state, plan, trials: DEFAULT_TRIALS });
  return (
    <div aria-busy={!done}>
      <OddsBar setup={state.setup} forecast={answer} />
      <Text size="xs" c="dimmed" mt={3}>
        {failure ??
          (answer
            ? `${marginOf(answer.wins[0], answer.trials)} points, from ${plain(answer.trials)} trials`
            : 'Playing it out…')}
      </Text>
    </div>
  );
}
