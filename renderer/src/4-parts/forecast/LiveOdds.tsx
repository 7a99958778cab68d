import { Text } from '@mantine/core';
import { plain } from '@warledger/shared/1-core/text/format';
import type { Matchup } from '@warledger/shared/2-rules/counsel/study';
import { DEFAULT_TRIALS } from '@warledger/shared/2-rules/forecast/forecaster';
import type { ReactNode } from 'react';
import { marginOf } from './chances';
import { OddsBar } from './OddsBar';
import { useStudy } from './worker/use-study';

interface Props extends Matchup {
  /** The battle has changed since, and its odds will be asked for shortly. */
  outdated?: boolean;
}

/** The odds beside a real battle. */
export function LiveOdds({ state, plan, outdated = false }: Props): ReactNode {
  const { answer, failure, done } = useStudy('odds', outdated ? null : { state, plan, trials: DEFAULT_TRIALS });
  return (
    <div aria-busy={outdated || !done}>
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
