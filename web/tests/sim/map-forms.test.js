// Maps as people type, save and load them.
import { createTileWater } from 'springwater/tiles';
import { describe, expect, test } from 'vitest';

const TEXT = ['#..#..#', '#~~#..#', '#######'];
const NUMBERS = TEXT.map((row) => [...row].map((tile) => '.#~'.indexOf(tile)));
const FILE = `${TEXT.join('\n')}\n`;
const CSV = NUMBERS.map((row) => row.join());
const FLIPPED = NUMBERS.flat().map((id, i) => id && id + (i % 8) * 2 ** 29);
const PHASER = NUMBERS.map((row) => row.map((index) => (index ? { index } : null)));
const CHUNK = { x: 0, y: 0, width: 2, height: 1, data: [1, 2] };

describe('a map', () => {
  const numbered = { solid: 1, water: 2 };
  test.each([
    ['a template literal', { tiles: `\n${TEXT.join('\n')}\n  ` }],
    ['a file with CRLF', { tiles: `${TEXT.join('\r\n')}\r\n` }],
    ['such a file, split at LF', { tiles: TEXT.map((row) => `${row}\r`) }],
    ['a file with CR', { tiles: FILE.replaceAll('\n', '\r') }],
    ['mixed line ends', { tiles: `${TEXT[0]}\r\n${TEXT[1]}\r${TEXT[2]}\n` }],
    ['blank last lines', { tiles: `${FILE}\n  \n\t\n\n` }],
    ['spaces at the end of each line', { tiles: FILE.replaceAll('\n', '  \n') }],
    ['spaces at the end of one line', { tiles: FILE.replace('\n', ' \t\n') }],
    ['spaces for air', { tiles: FILE.replaceAll('.', ' ') }],
    ['a byte order mark', { tiles: `\ufeff${FILE}` }],
    ['such a file, split', { tiles: `\ufeff${FILE}\n`.replaceAll('\n', '\r\n').split('\n') }],
    ['a split file with columns', { tiles: FILE.replaceAll('\n', '\r\n').split('\n'), columns: 7 }],
    ['a file of one line', { tiles: `\ufeff${TEXT.join('')} \r\n`, columns: 7 }],
    ["Tiled's XML, split at commas", { tiles: `\n${CSV.join(',\n')}\n`.split(','), columns: 7, ...numbered }],
    ['CSV with CRLF', { tiles: `\ufeff${CSV.join('\r\n')}\r\n`.split('\n').map((row) => row.split(',')), ...numbered }],
    ['CSV with last commas', { tiles: CSV.map((row) => `${row},`.split(',')), ...numbered }],
    [
      'spaced values and a function',
      { tiles: NUMBERS.map((row) => row.join(', ').split(',')), solid: (id) => id === '1', water: 2 },
    ],
    ['flipped tiles in an Int32Array', { tiles: Int32Array.from(FLIPPED), columns: 7, ...numbered }],
    ['those and a function', { tiles: Int32Array.from(FLIPPED), columns: 7, solid: (id) => id > 0, water: 2 }],
    ['flipped tiles as text', { tiles: FLIPPED.map(String), columns: 7, ...numbered }],
    ["Phaser's null tiles", { tiles: PHASER, solid: (tile) => tile.index === 1, water: (tile) => tile.index === 2 }],
    [
      'water from another layer, over null tiles',
      {
        tiles: PHASER.map((row) => row.map((tile) => (tile?.index === 1 ? tile : null))),
        solid: (tile) => tile !== null,
        water: (_, column, row) => NUMBERS[row][column] === 2,
      },
    ],
    ['one line', { tiles: TEXT.join(''), columns: 7 }],
    ['rows of text with columns', { tiles: TEXT, columns: 7 }],
    ['a flat list of characters', { tiles: [...TEXT.join('')], columns: 7 }],
    ['emoji', { tiles: TEXT.map((row) => row.replaceAll('#', '🧱').replaceAll('~', '🌊')), solid: '🧱', water: '🌊' }],
    ['two kinds of rock', { tiles: ['#..X..#', '#~~X..#', '======='], solid: '#X=' }],
    ['rows of numbers', { tiles: NUMBERS, ...numbered }],
    ['a typed array', { tiles: Uint8Array.from(NUMBERS.flat()), columns: 7, ...numbered }],
    ['split CSV', { tiles: NUMBERS.flat().map(String), columns: 7, ...numbered }],
    ['numbers named as text', { tiles: NUMBERS, solid: ['1'], water: '2' }],
    ['flipped tiles of Tiled', { tiles: NUMBERS.flat().map((id) => id && id + 2 ** 31), columns: 7, ...numbered }],
    ['all that is not empty as solid', { tiles: NUMBERS, solid: (id) => id > 0, water: 2 }],
    [
      'objects',
      {
        tiles: NUMBERS.map((row) => row.map((index) => ({ index }))),
        solid: ({ index }) => index === 1,
        water: (_, column, row) => row === 1 && column % 3 && column < 3,
      },
    ],
  ])('reads the same from %s', async (_, options) => {
    expect((await createTileWater(options)).checksum()).toBe((await createTileWater({ tiles: TEXT })).checksum());
  });

  test.each([
    [{ tiles: '###\n#~\n###' }, /row 1 .* column 2 is missing/],
    [{ tiles: ['###', '#~##'], columns: 3 }, /row 1 .* column 3 is one too many/],
    [{ tiles: [[1, 1], [1]], solid: 1 }, /row 1 .* column 1 is missing/],
    [{ tiles: '' }, /tiles is empty/],
    [{ tiles: CSV.join('\n'), ...numbered }, /looks like CSV/],
    [{ tiles: undefined, columns: 4, ...numbered }, /infinite Tiled map/],
    [{ tiles: { chunks: [CHUNK] }, ...numbered }, /infinite Tiled map/],
    [{ tiles: [CHUNK], columns: 2, ...numbered }, /infinite Tiled map/],
    [{ tiles: PHASER, solid: (tile) => tile.missing.field }, /field/],
    [
      {
        tiles: [
          [1, 1],
          [1, undefined],
        ],
        solid: 1,
      },
      /row 1, column 1 must be a value/,
    ],
    [{ tiles: [[1, 1], 5], solid: 1 }, /row 1 of tiles must be/],
    [{ tiles: [1, 1, 2, 2, 1], columns: 3, solid: 1 }, /row 1, before column 2/],
    [{ tiles: [1, 1, 2], solid: 1 }, /columns must say/],
    [{ tiles: NUMBERS }, /solid and water must say/],
    [{ tiles: [[{}]], solid: 1 }, /row 0, column 0 is an object/],
    [{ tiles: [] }, /tiles is empty/],
    [{ tiles: 'AQAAAAIAAAABAAAA', columns: 4, solid: 1 }, /Base64/],
    [{ tiles: TEXT, tileSize: 8 }, /side is size/],
    [{ tiles: [''] }, /0 columns/],
    [{ tiles: new Uint8Array(8193 * 4096), columns: 8193, solid: () => expect.unreachable() }, /at most 33554432/],
    [{ tiles: Array(4096).fill('#'.repeat(8193)), solid: () => expect.unreachable() }, /8193 columns and 4096 rows/],
    [{ tiles: TEXT, size: 0 }, /size must be/],
    [{ tiles: TEXT, gravity: -1 }, /gravity must be/],
    [{ tiles: TEXT, current: 3 }, /current has no meaning/],
    [{ tiles: TEXT, edge: 'open' }, /did you mean "edges"/],
    [undefined, /an object with tiles/],
  ])('is refused with its fault: %#', async (options, message) => {
    await expect(createTileWater(options)).rejects.toThrow(message);
  });

  test.each([
    ["KAPLAY's ragged rows", { tiles: ['', '  $', '#~~#', '####'] }, ['....', '....', '#~~#', '####']],
    ['rows of spaces in a list', { tiles: ['#~# ', '### ', '    '] }, ['#~#.', '###.', '....']],
    ['a text whose last spaces were cut off', { tiles: '# #\n#~#\n#####' }, ['#.#..', '#~#..', '#####']],
    ['a text with columns', { tiles: '#~# \n### ', columns: 4 }, ['#~#.', '###.']],
    ['a text whose spaces are picked', { tiles: ' ~ \n   \n', solid: ' ' }, ['#~#', '###']],
  ])('has the right air in %s', async (_, options, tiles) => {
    expect((await createTileWater(options)).checksum()).toBe((await createTileWater({ tiles })).checksum());
  });

  test('may have 8,400 by 2,400 tiles', async () => {
    const tiles = new Uint8Array(8400 * 2400).fill(2, 8400 * 2000);
    const water = await createTileWater({ tiles, columns: 8400, water: 2 });
    expect([water.asleep, water.volume, water.surfaceAt(9000, 100)]).toEqual([true, 8400 * 400 * 256, 2000 * 16]);
  });
});
