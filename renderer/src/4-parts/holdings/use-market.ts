import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Market } from '@warledger/shared/6-app/advice/best-buys';
import { surveyMarket } from '@warledger/shared/6-app/advice/best-buys';
import { useEffect, useState } from 'react';
import { useWar } from '../../3-session/mirror/hooks';

/** Short enough to leave every frame its time. */
const SLICE_MS = 10;

interface MarketState {
  market?: Market;
  /** From 0 to 1. */
  done: number;
}

/** All that a governed polity could buy, worked out a little at a time, and afresh after each action. */
export function useMarket(polity: Id<'polity'>): MarketState {
  const war = useWar();
  const [held, setHeld] = useState<MarketState & { of?: War }>({ done: 0 });
  useEffect(() => {
    const survey = surveyMarket(war, polity);
    const work = (): void => {
      const until = performance.now() + SLICE_MS;
      let step = survey.next();
      while (!step.done && performance.now() < until) step = survey.next();
      setHeld(step.done ? { of: war, market: step.value, done: 1 } : { of: war, done: step.value });
      if (!step.done) timer = setTimeout(work);
    };
    let timer = setTimeout(work);
    return () => clearTimeout(timer);
  }, [war, polity]);
  return held.of === war ? held : { done: 0 };
}
