import { describe, expect, it } from 'vitest';
import { Draft } from '../../3-war/campaign/draft';
import { post } from '../../3-war/treasury/post';
import { perform } from './perform';
import { Playthrough } from './playthrough';
import { changeToStore } from './schemas';

const begin = () => new Playthrough({ name: 'Test', polities: [{ name: 'Aldmark', treasury: 20 }] });

describe('an action', () => {
  it('changes nothing until its change is applied', () => {
    const { war } = begin();
    const { value } = perform(war, 'campaign.rename', { name: 'Another' });
    expect([war.settings.name, value.after.settings.name]).toEqual(['Test', 'Another']);
  });

  it('is refused with the field at fault', () => {
    expect(perform(begin().war, 'campaign.rename', { name: '  ' }).failure).toEqual({
      kind: 'refused',
      message: 'Give it a name',
      field: 'name',
    });
  });

  it('drops a put that changes nothing', () => {
    expect(perform(begin().war, 'campaign.rename', { name: 'Test' }).value.change).toEqual({ put: [], del: [] });
  });

  it('is taken back whole, dice and all', () => {
    const { war } = begin();
    const rollAndPay = () => {
      const draft = new Draft(war);
      const rolls = [draft.dice.roll(1, 1000), draft.dice.roll(1, 1000)];
      post(draft, 'polity:1', [{ category: 'expense', label: 'Feast', amount: -5 }]);
      return { rolls, reverse: war.apply(changeToStore(draft)) };
    };
    const first = rollAndPay();
    expect(war.get('polity:1').treasury).toBe(15);
    war.apply(first.reverse);
    expect([war.get('polity:1').treasury, war.all('posting').length]).toEqual([20, 1]);
    expect(rollAndPay().rolls).toEqual(first.rolls);
    expect(rollAndPay().rolls).not.toEqual(first.rolls);
  });

  it('is overruled only on the cautions that were read', () => {
    const draft = new Draft(begin().war, { overrule: ['No Smithy.'] });
    expect(() => draft.caution(['No Smithy.', 'No Stable.'])).toThrow('No Stable.');
  });

  it('logs a few of many cautions, and counts the rest', () => {
    const draft = new Draft(begin().war, { overrule: true });
    draft.caution(Array.from({ length: 2000 }, (_, unit) => `Levy ${unit} has no commander.`));
    expect(draft.all('entry')[0].text).toMatch(/^Overruled: Levy 0 .* And 1,988 more\.$/);
  });

  it('names the record and the field that would pass a limit', () => {
    const draft = new Draft(begin().war);
    draft.patch('polity:1', { taxDivisor: 5000 });
    expect(() => changeToStore(draft)).toThrow('Aldmark: its tax divisor would be 5,000');
  });

  it('stops at a caution, and logs it once overruled', () => {
    const { war } = begin();
    expect(() => new Draft(war).caution(['No Smithy.'])).toThrow('No Smithy.');
    const draft = new Draft(war, { overrule: true });
    draft.caution(['No Smithy.']);
    expect(draft.all('entry')).toMatchObject([{ topic: 'ruling', text: 'Overruled: No Smithy.' }]);
  });
});
