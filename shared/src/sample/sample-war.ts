import { Playthrough } from '../campaign/playthrough';

export function playSampleWar(): Playthrough {
  return new Playthrough({
    name: 'The War of the Salt Road',
    polities: [
      { name: 'Duchy of Averlock', treasury: 400, income: 20, players: true },
      { name: 'The Cinder Throne', treasury: 400, income: 20 },
    ],
  });
}
