import type { Id } from '@warledger/shared/campaign/ids';
import type { War } from '@warledger/shared/campaign/war';
import { type Outlook, outlooksOf } from '@warledger/shared/time/outlook';
import { type Prospect, prospectsOf } from '@warledger/shared/time/prospect';
import { useWar } from '../session/hooks';

/** The mirror is new after every action, so all who ask in between share one answer. */
export function oncePerWar<Answer>(ask: (war: War) => Answer): (war: War) => Answer {
  const answers = new WeakMap<War, Answer>();
  return (war) => {
    const answer = answers.get(war) ?? ask(war);
    answers.set(war, answer);
    return answer;
  };
}

const outlooks = oncePerWar((war) => outlooksOf(war));
const prospects = oncePerWar((war) => prospectsOf(war, outlooks(war)));

export function useOutlooks(): Outlook[] {
  return outlooks(useWar());
}

export function useOutlook(polity: Id<'polity'>): Outlook | undefined {
  return useOutlooks().find((outlook) => outlook.polity.id === polity);
}

export function useProspect(polity: Id<'polity'>): Prospect | undefined {
  return prospects(useWar()).get(polity);
}
