import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { type Outlook, outlooksOf } from '@warledger/shared/4-time/outlook/outlook';
import { type Prospect, prospectsOf } from '@warledger/shared/4-time/outlook/prospect';
import { useWar } from '../../3-session/mirror/hooks';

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
