import { describe, expect, it } from 'vitest';
import { hexIn } from '../../1-core/hexes/hex';
import { STANDARD_BUILDINGS } from '../../2-rules/catalogue/buildings';
import { Campaign } from '../../3-war/campaign/campaign';
import { groundOf } from '../../3-war/map/chunks';
import { holderAt } from '../../3-war/map/ground';
import { meetingsOf } from '../../3-war/marches/meetings';
import { defenseOf } from '../../3-war/realm/buildings';
import { readSetting } from './read-setting';

const ford = () => ({
  map: {
    top: 'flat',
    offset: 'even',
    rows: ['ppfh', 'pphm', 'wppp'],
    roads: [['0101', '0201', '0202']],
    rivers: ['0303'],
  },
  polities: [
    { name: 'Aldmark', treasury: 100 },
    { name: 'Gravemarch', treasury: 60, income: 8 },
  ],
  places: [{ name: 'Ford', hex: '0202', polity: 'Aldmark', buildings: { 'City Wall': 4, Smithy: 1 } }],
  units: [{ name: 'Trolls', size: 'I', hd: 6, ac: 16, polity: 'Gravemarch', at: '0401', marchTo: 'Ford' }],
});

function read(change = () => {}) {
  const setting = ford();
  change(setting);
  const { opening, notices } = readSetting(JSON.stringify(setting), { name: 'From the file', seed: 1 });
  return { war: new Campaign(opening.change.put), notices };
}

const troll = (fields) => (setting) => Object.assign(setting.units[0], fields);
const town = (fields) => (setting) => Object.assign(setting.places[0], fields);
const map = (fields) => (setting) => Object.assign(setting.map, fields);
const whole = (fields) => (setting) => Object.assign(setting, fields);

describe('a setting', () => {
  it('needs only a polity', () => {
    const { war } = read(
      whole({ map: undefined, places: undefined, units: undefined, polities: [{ name: 'Aldmark' }] }),
    );
    expect([war.settings.name, war.all('polity')[0].treasury]).toEqual(['From the file', 0]);
  });

  it('charges nothing for what already stands', () => {
    const { war, notices } = read();
    expect(war.all('polity').map(({ treasury }) => treasury)).toEqual([100, 60]);
    expect([defenseOf(war, war.all('place')[0]).walls, notices]).toEqual([4, []]);
  });

  it('takes every standard building', () => {
    const { war } = read(
      town({ buildings: Object.fromEntries(STANDARD_BUILDINGS.map(({ name }) => [name.toUpperCase(), 1])) }),
    );
    expect(war.all('place')[0].buildings).toHaveLength(STANDARD_BUILDINGS.length);
  });

  it('binds both allies when one names the other, and marks claims', () => {
    const { war } = read((setting) => Object.assign(setting.polities[0], { allies: ['gravemarch'], claims: [101] }));
    const [aldmark, gravemarch] = war.all('polity');
    expect([gravemarch.allies, holderAt(groundOf(war), hexIn(1, 1))]).toEqual([[aldmark.id], aldmark.id]);
  });

  it.each([[{ abilities: ['Flight'] }], [{ abilities: ['Amphibious'] }], [{ ships: true, marchTo: null }]])(
    'lets a unit with %j begin on the water',
    (fields) => expect(read(troll({ at: '0103', ...fields })).war.all('unit')).toHaveLength(1),
  );

  it('makes no meeting of foes that only begin together', () => {
    expect(meetingsOf(read(troll({ at: 'Ford', marchTo: null })).war)).toEqual([]);
  });

  it('tells of what it passes over, and of what is against the rules', () => {
    expect(
      read(troll({ tactic: 'Defensive Wall', commander: { level: 1, boons: ['Merciless', 'Triage', 'Loyalty'] } }))
        .notices,
    ).toEqual([
      expect.stringContaining('Trolls: only a battle has a use for “tactic”'),
      expect.stringContaining('goes against the rules, and is taken as written'),
    ]);
  });

  it.each([
    [troll({ polity: 'Gravmarch' }), /^Trolls, at units\[0\].polity: “Gravmarch” is not a polity.*“Gravemarch”/],
    [troll({ polity: undefined }), /^Trolls, .*Name a polity/],
    [troll({ at: 'Forde' }), /^Trolls, .*“Forde” is not a place.*“Ford”/],
    [troll({ at: '0501' }), /^Trolls, .*0501 is off the map, whose last hex is 0403/],
    [troll({ at: '0103' }), /^Trolls, .*0103 is water/],
    [troll({ marchTo: '0103' }), /^Trolls, at units\[0\].marchTo: .*cannot enter hex 0103/],
    [troll({ marchTo: '0401' }), /^Trolls, .*already at/],
    [troll({ marchTo: null, via: ['0101'] }), /^Trolls, .*no “marchTo”/],
    [troll({ marchToo: 'Ford' }), /^Trolls, .*“marchToo” is not a key here. The nearest is “marchTo”/],
    [troll({ hp: 999 }), /^Trolls, at units\[0\].hp/],
    [troll({ abilities: ['Flihgt'] }), /^Trolls, .*“Flight”/],
    [troll({ commander: { boons: ['Hold the Lime'] } }), /^Trolls, at units\[0\].commander.boons\[0\]/],
    [(setting) => setting.units.push({ ...setting.units[0], name: 'trolls' }), /^trolls, at units\[1\].name: .*twice/],
    [(setting) => setting.polities.push({ name: 'Aldmark' }), /^Aldmark, .*twice/],
    [(setting) => setting.places.push({ name: 'Mill', hex: '0202' }), /^Mill, .*Ford is in hex 0202/],
    [town({ hex: undefined }), /^Ford, .*Give its hex/],
    [town({ buildings: { Smithey: 1 } }), /^Ford, .*“Smithey” is not a building. The nearest is “Smithy”/],
    [town({ buildings: { Smithy: 1, smithy: 2 } }), /^Ford, .*Smithy is listed twice/],
    [map({ rows: ['ppfh', 'pph', 'wppp'] }), /Row 2 has 3 letters, and the first has 4/],
    [map({ rows: ['ppfh', 'ppxm', 'wppp'] }), /^map.rows\[1\]: “x” in column 3 is not a terrain/],
    [map({ rows: ['p'.repeat(301)] }), /300 columns/],
    [map({ rows: [] }), /at least one row/],
    [map({ roads: [['0101', '0301']] }), /0301 is not beside 0101/],
    [map({ roads: [['0102', '0103']] }), /0103 is water/],
    [map({ rivers: ['0909'] }), /^map.rivers\[0\]: 0909 is off the map/],
    [map({ image: { data: 'map.png' } }), /^map.image.data: .*not its name/],
    [map({ image: { data: 'aGVsbG8=' } }), /^map.image: The image is not a PNG/],
    [whole({ map: undefined }), /^Ford, .*the setting has no map/],
    [whole({ polities: [] }), /A war needs a polity/],
    [whole({ marches: [{ units: ['Trolls'], to: '0101' }] }), /Trolls is given two marches/],
    [whole({ sieges: [{ at: 'Ford', by: 'Gravemarch' }] }), /Gravemarch has no unit at Ford/],
    [whole({ meetings: [{ at: 'Ford' }] }), /No foes stand together at Ford/],
    [whole({ sides: [] }), /is a scenario/],
    [
      (setting) => setting.polities.map((polity) => Object.assign(polity, { claims: ['0101'] })),
      /^Gravemarch, .*claimed by Aldmark too/,
    ],
  ])('is refused with the name at fault: case %#', (change, message) => {
    expect(() => read(change)).toThrow(message);
  });
});
