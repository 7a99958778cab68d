import { describe, expect, it } from 'vitest';
import { TestWar } from '../../testing/test-war';

describe('the name of a polity', () => {
  it('is its own, from the first day of the war', () => {
    expect(() => new TestWar({ name: 'gravemarch' })).toThrow('There is already a polity named gravemarch');
    const game = new TestWar({ name: 'Old Mark' });
    expect(game.failure('polity.found', { name: 'old  mark', treasury: 0 }).field).toBe('name');
    expect(game.failure('polity.edit', { polity: game.foe, name: 'OLD MARK' }).field).toBe('name');
  });

  it('does not hinder the editing of namesakes that a file already holds', () => {
    const game = new TestWar();
    game.arrange('Rename', (war) => war.patch(game.foe, { name: 'Aldmark' }));
    expect(game.failure('polity.edit', { polity: game.foe, name: 'Aldmark', unrest: 2 })).toBeNull();
    expect(game.failure('polity.edit', { polity: game.foe, name: 'New Aldmark' })).toBeNull();
  });
});
