import { attempt } from '@warledger/shared/1-core/values/result';
import { Draft } from '@warledger/shared/3-war/campaign/draft';
import { Playthrough } from '@warledger/shared/6-app/registry/playthrough';
import { describe, expect, it } from 'vitest';
import { untilAnswered } from './until-answered';

const { war } = new Playthrough({ name: 'War', polities: [{ name: 'Aldmark', treasury: 0 }] });

/** Runs `action` on a fresh draft at each try, as the host does, for a GM who gives these replies in order. */
async function play(action, replies, { ask = false, answers = [], overrule = [] } = {}) {
  const asked = [];
  const reply = async (question) => {
    asked.push(question);
    return replies[asked.length - 1];
  };
  const send = async (options) => attempt(() => action(new Draft(war, options)));
  const gm = { overrules: reply, rolls: ({ label }) => reply(label) };
  return { result: await untilAnswered(send, { typed: { answers, ask }, overrule }, gm), asked };
}

function threeDice({ dice }) {
  for (const label of ['First', 'Second', 'Third']) dice.roll(1, 20, label);
  return dice.rolls.map(({ total, typed }) => (typed ? total : 'app'));
}

function twoCautions(draft) {
  draft.caution(['Unpaid.']);
  draft.caution(['Routed.']);
  return 'done';
}

describe('settling an action', () => {
  it('asks nothing when there is nothing to ask', async () => {
    expect(await play(threeDice, [])).toEqual({ result: { ok: true, value: ['app', 'app', 'app'] }, asked: [] });
  });

  it('asks for each die in turn, and leaves an empty answer to the app', async () => {
    const { result, asked } = await play(threeDice, [20, null, 1], { ask: true });
    expect([result.value, asked]).toEqual([
      [20, 'app', 1],
      ['First', 'Second', 'Third'],
    ]);
  });

  it('keeps the dice typed ahead and on the way when the GM rolls the rest', async () => {
    const { result, asked } = await play(threeDice, [7, 'rest'], { ask: true, answers: [{ key: 'First', total: 3 }] });
    expect([result.value, asked]).toEqual([
      [3, 7, 'app'],
      ['Second', 'Third'],
    ]);
  });

  it('asks again when an overruled action meets other cautions', async () => {
    const { result, asked } = await play(twoCautions, [true, true]);
    expect([result.value, asked]).toEqual(['done', [['Unpaid.'], ['Routed.']]]);
  });

  it('does not repeat a caution that the GM has read beforehand', async () => {
    expect((await play(twoCautions, [true], { overrule: ['Unpaid.'] })).asked).toEqual([['Routed.']]);
  });

  it('keeps an overrule through the dice that follow it', async () => {
    const action = (draft) => [twoCautions(draft), ...threeDice(draft)];
    const { result } = await play(action, [true, true, 5, 'rest'], { ask: true });
    expect(result.value).toEqual(['done', 5, 'app', 'app']);
  });

  it('gives nothing when the GM backs out of a caution or a roll', async () => {
    expect((await play(twoCautions, [true, false])).result).toBeNull();
    expect((await play(threeDice, [4, undefined], { ask: true })).result).toBeNull();
  });

  it.each(['conflict', 'refused', 'failed', 'unanswered'])(
    'does not try again after a failure that is %s',
    async (kind) => {
      const results = [
        { ok: false, failure: { kind, message: 'No' } },
        { ok: true, value: 'twice' },
      ];
      const result = await untilAnswered(async () => results.shift(), { typed: { answers: [] }, overrule: [] }, {});
      expect(result.failure.kind).toBe(kind);
    },
  );
});
