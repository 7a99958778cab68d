import { type Forecast, Forecaster } from '../forecast/forecaster';
import { type Matchup, type Study, sliceFor } from './study';

export function* studyOdds({ trials, ...matchup }: Matchup & { trials: number }): Study<Forecast> {
  const forecaster = new Forecaster(matchup.state, matchup.plan);
  const answer = (): Forecast => forecaster.report();
  while (forecaster.trials < trials) {
    forecaster.run(Math.min(sliceFor(matchup), trials - forecaster.trials));
    yield { progress: forecaster.trials / trials, answer };
  }
  return answer();
}
