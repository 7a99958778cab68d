import { bp, signed } from '../../../1-core/text/format';
import { MAX_BP } from '../../../1-core/values/fields';
import { UNNAMED } from '../../government/leaders';
import { requireGovernment } from '../../government/records';
import { MODIFIERS, SCORE_NAMES } from '../../government/scores';
import { vacate } from '../../statecraft/leaders';
import { post } from '../../treasury/post';
import { rollInText, signedAmount } from '../amounts';
import { type Effect, SPAN_NAMES } from '../rule';
import type { EffectRule } from './effect';

function change({ score, lasts }: Effect, by: string, where = ''): string {
  const figure = score === 'consumptionPercent' ? `Consumption ${by}%` : `${SCORE_NAMES[score]} ${by}`;
  return `${figure}${where}${lasts === 'lifted' ? '' : ` ${SPAN_NAMES[lasts]}`}`;
}

const IN_EACH = ' in each settlement';

export const ON_POLITY = {
  score: {
    name: 'Change a figure',
    reads: ['score', 'amount', 'lasts'],
    words: (effect) => change(effect, signedAmount(effect.amount)),
    play(event, effect) {
      const { town } = event.locale;
      const isLocal = MODIFIERS.some((modifier) => modifier === effect.score);
      // A hex with no settlement has no settlement modifiers to change.
      if (isLocal && event.happening.hex && !town) return;
      const by = event.roll(effect.amount, SCORE_NAMES[effect.score]);
      event.term({ [effect.score]: by }, effect.lasts, town?.place.id);
      event.say(`${change(effect, signed(by))}.`);
    },
  },

  scoreInEach: {
    name: 'Change a figure in each settlement',
    reads: ['score', 'amount', 'lasts'],
    words: (effect) => change(effect, signedAmount(effect.amount), IN_EACH),
    play(event, effect) {
      const by = event.roll(effect.amount, SCORE_NAMES[effect.score]);
      for (const { place } of event.locale.sheet.holdings.towns)
        event.term({ [effect.score]: by }, effect.lasts, place.id);
      event.say(`${change(effect, signed(by), IN_EACH)}.`);
    },
  },

  unrest: {
    name: 'Change Unrest',
    reads: ['amount'],
    words: ({ amount }) => `Unrest ${signedAmount(amount)}`,
    play: (event, { amount }) => event.unrest(event.roll(amount, 'Unrest')),
  },

  treasury: {
    name: 'Gain or lose BP',
    reads: ['amount'],
    words: ({ amount }) => `BP ${signedAmount(amount)}`,
    play(event, effect) {
      const { war, polity } = event;
      const { treasury } = war.get(polity);
      // Only Consumption runs up a debt.
      const amount = Math.min(MAX_BP - treasury, Math.max(event.roll(effect.amount, 'BP'), Math.min(0, -treasury)));
      if (amount === 0) return event.say('The treasury is unchanged.');
      post(war, polity, [{ category: amount > 0 ? 'income' : 'expense', label: event.publicName, amount }]);
      event.say(`The treasury ${amount > 0 ? 'gains' : 'loses'} ${bp(Math.abs(amount))}.`);
    },
  },

  note: {
    name: 'Tell something',
    reads: ['text'],
    words: ({ text }) => unrolled(text),
    prepare(event, { when, text }) {
      if (when === 'start')
        event.patch({ details: [...event.happening.details, rollInText(event.war.dice, text, event.title)] });
    },
    play(event, { when, text }) {
      if (when !== 'start') event.say(rollInText(event.war.dice, text, event.title));
    },
  },

  aside: {
    name: 'Tell only you something',
    reads: ['text'],
    words: ({ text }) => `For you alone: ${unrolled(text)}`,
    prepare(event, { when, text }) {
      if (when === 'start')
        event.patch({ asides: [...(event.happening.asides ?? []), rollInText(event.war.dice, text, event.title)] });
    },
    play(event, { when, text }) {
      if (when !== 'start') event.asides.push(rollInText(event.war.dice, text, event.title));
    },
  },

  continues: {
    name: 'It goes on next turn',
    play(event) {
      event.next ??= event.happening.stage === 'waiting' ? 'waiting' : 'continuing';
    },
  },

  recurs: {
    name: 'A second one begins there next turn',
    play(event) {
      event.sequel = 'here';
    },
  },

  spreads: {
    name: 'It spreads nearby next turn',
    play(event) {
      event.sequel = 'nearby';
    },
  },

  strikeLeader: {
    name: 'The leader is struck down',
    reach: 'leader',
    play(event) {
      const { war, polity, happening, locale } = event;
      const post = happening.office && locale.sheet.council[happening.office];
      if (!post?.leader) return;
      const { office, leader } = post;
      vacate(war, polity, office.id);
      event.say(`${leader.name || `The ${office.name}`} is struck down.`);
      if (leader.commander) event.say('The commander is out of office, and lives or dies as you rule.');
      if (!event.handling.unattended) return;
      // Nobody is there to appoint another, and a lasting vacancy would ruin the polity.
      const { id, seats } = requireGovernment(war, polity);
      const successor = { ...UNNAMED, attributes: leader.seat.attributes, settlingIn: true };
      war.patch(id, { seats: { ...seats, [office.id]: successor } });
      event.say('An unnamed officer takes over after the next Upkeep.');
    },
  },
} satisfies Record<string, EffectRule>;

/** A text as one effect in a list, before its dice are rolled. */
function unrolled(text: string): string {
  return text.replace(/[{}]|\.$/g, '');
}
