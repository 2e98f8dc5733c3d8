import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boards, grid, seeded } from '../../../tests/arbitraries.ts';
import { drawBoard } from '../../cli/draw.ts';
import { BoardError } from '../board-error.ts';
import { formatBoard, formatRowsOrArray } from '../format.ts';
import { parseBoard } from './parse.ts';

const BOARD = grid('2 0 1024/0 0 8/4 16 0');
const ROWS = '2 0 1024\n0 0 8\n4 16 0';

describe('one board, however it is written', () => {
  test.each(
    Object.entries({
      'judge format': `3\n${ROWS}\n`,
      'judge format, a number a line': '3\n2\n0\n1024\n0\n0\n8\n4\n16\n0',
      'judge format, on one line': '3 2 0 1024 0 0 8 4 16 0',
      'judge format, broken anywhere': '3 2 0\n1024 0 0 8 4\n16 0',
      'old Mac line ends': ROWS.replaceAll('\n', '\r'),
      'a DOS end-of-file mark': `${ROWS}\r\n\x1a`,
      indented: '\t3\n\t2 0 1024\n\t0 0 8\n\t4 16 0\n\t',
      'aligned with tabs': '2\t\t0\t\t1024\n0\t\t0\t\t8\n4\t\t16\t\t0',
      'full-width characters': '２　０　１０２４\n０　０　８\n４　１６　０',
      'invisible characters': `\ufeff\u200b${ROWS}`,
      titles: `[BOJ 12100] 2048 (Easy)\nTest case 2\n3\n${ROWS}`,
      'a title as wide as the board': `예제 입력 2\n${ROWS}`,
      'a remark below': `${ROWS}\nthe end`,
      comments: `# mine\n3 // size\n${ROWS} # last`,
      'an answer below': `3\n${ROWS}\n=> 1024\n`,
      'a Korean answer below': `3\n${ROWS}\n정답 : 1024\n`,
      'an answer and a move limit below': `${ROWS}\nanswer 1024\nmoves = 7`,
      'a whole sample from the judge': `예제 입력 1 복사\n3\n${ROWS}\n예제 출력 1 복사\n1024\n`,
      'underscores and thousands': '2 __ 1k\n__ ____ 8\n4 16 _',
      'a flat list': '2 0 1024 0 0 8 4 16 0',
      'a flat list with a title': 'My board\n2,0,1024,0,0,8,4,16,0',
      'a flat array': 'board = [2, 0, 1024, 0, 0, 8, 4, 16, 0]',
      'a flat array, wrapped': 'array([2, 0, 1024, 0, 0,\n  8, 4, 16, 0])',
      'a flat array in an object': '{"board": [2, 0, 1024, 0, 0, 8, 4, 16, 0]}',
      'text in an object': '{"moves": 7, "board": "2 0 1024/0 0 8/4 16 0"}',
      'lines in an object': JSON.stringify({ board: `3\r\n${ROWS}`, maxTile: 1024 }, null, 2),
      'a link in an object': '{"board":"https://2048verse.com/p/10a003240"}',
      'a size line of rows and columns': `3 3\n${ROWS}`,
      'the same, padded': '3,3,\n2,0,1024\n0,0,8\n4,16,0',
      'a marked tile and a caption':
        '+---+\n| >2< | | 1024 |\n| | | 8 |\n| 4 | 16 | |\n+---+\nscore 20 best 64',
      'wrapped rows':
        '[deque([2, 0, 1024], maxlen=3), deque([0, 0, 8], maxlen=3), deque([4, 16, 0], maxlen=3)]',
      'wrapped rows, one a line': 'array([2, 0, 1024])\narray([0, 0, 8])\narray([4, 16, 0])',
      'many empty lines': `${'\r\n'.repeat(100_000)}${ROWS}`,
      'a named size': `N = 3\n${ROWS}`,
      'a label': 'board: 2 0 1024 / 0 0 8 / 4 16 0',
      'a code fence': `\`\`\`text\n3\n${ROWS}\n\`\`\``,
      'a Markdown table': '| a | b | c |\n|---|---|---|\n| 2 | | 1024 |\n| | | 8 |\n| 4 | 16 | |',
      'our own drawing': '┌────────┐\n│ 2 · 1024 │\n│ · · 8*│\n│ 4 16 · │\n└────────┘',
      'CSV with a header': 'A,B,C\n2,0,1024\n0,0,8\n4,16,0',
      'CSV with trailing commas': '2,0,1024,\n0,0,8,\n4,16,0,',
      'CSV with a padded size': '3,,\n2,0,1024\n0,0,8\n4,16,0',
      'CSV with padding all round': ',,,,\n,2,0,1024,\n,0,0,8,\n,4,16,0,\n,,,,',
      'CSV with quotes and thousands': '"2","0","1,024"\n"0","0","8"\n"4","16","0"',
      'CSV with blanks': '2,,1024\n,,8\n4,16,',
      'European CSV': 'sep=;\n2,0;0,0;1.024\n0;0;8,00\n4;16;0',
      'thousands in plain rows': '2 0 1,024\n0 0 8\n4 16 0',
      'NumPy savetxt': '2.0e+00 0.0e+00 1.024e+03\n0 0 8.0\n4 16 0',
      'semicolons between rows': '2 0 1024; 0 0 8; 4 16 0',
      C: 'int a[3][3] = {{2, 0, 1024}, /* empty */ {0, 0, 8}, {4, 16, 0},};',
      Java: 'long[][] a = new long[][]{{2L,0L,1024L},{0L,0L,8L},{4L,16L,0L}};',
      Rust: 'let a: [[u32; 3]; 3] = [[2, 0, 1_024], [0, 0, 8], [4, 16, 0]];',
      Kotlin: 'val a = listOf(listOf(2,0,1024), listOf(0,0,8), listOf(4,16,0))',
      Python: 'n = 3\na = np.array([(2, None, 1024), (0, 0, 8), (4, 16, 0)], dtype=int)',
      'NumPy print': '[[   2    0 1024]\n [   0    0    8]\n [   4   16    0]]',
      MATLAB: 'A = [2 0 1024; 0 0 8; 4 16 0];',
      'a list a line': '3\n[2, 0, 1024]\n[0, 0, 8]\n[4, 16, 0]',
      'a batch line': '{"moves":5,"board":[[2,0,1024],[0,0,8],[4,16,0]],"maxTile":1024}',
      'indented JSON': JSON.stringify(BOARD, null, 2),
      'UTF-16LE': Buffer.from(`\ufeff3\n${ROWS}`, 'utf16le'),
      'UTF-16BE': Buffer.from(`\ufeff3\n${ROWS}`, 'utf16le').swap16(),
      'a CP949 title': Buffer.concat([Buffer.from('c0d4b7c20a', 'hex'), Buffer.from(ROWS)]),
      'a CP949 title as wide as the board': Buffer.from(
        `\xb0\xd4\xc0\xd3 \xbd\xc3\xc0\xdb 2\n${ROWS}`,
        'latin1',
      ),
      'a CP949 label and remark': Buffer.from(
        `\xb0\xd4\xc0\xd3: ${ROWS.replaceAll('\n', '/')}\n\xb3\xa1`,
        'latin1',
      ),
      'a CP949 title that names a size': Buffer.from(`4\xa1\xbf4 \xba\xb8\xb5\xe5\n${ROWS}`, 'latin1'),
      'a Latin-1 title': Buffer.from(`\xdcbung 2\n${ROWS}`, 'latin1'),
    }),
  )('%s', (_name, text) => {
    expect(parseBoard(text)).toEqual(BOARD);
  });
});

test.each([
  ['0x0000001200AB000f', '0 0 0 0/0 0 2 4/0 0 1024 2048/0 0 0 32768'],
  ['2 4\n2 0 0 0\n0 0 4 4', '2 0 0 0/0 0 4 4'],
  ['3 2\n2 0\n0 0\n4 4', '2 0/0 0/4 4'],
  ['2147483648 0', '2147483648 0'],
  ['2 2 2 2', '2 2 2 2'],
  ['[[2],[4]]', '2/4'],
  ['[2, 2, 2, 2, 2]', '2 2 2 2 2'],
  ['2\t\n4\t8', '2 0/4 8'],
  ['\t\t\n\t2\t\n\t\t\n', '0 0 0/0 2 0/0 0 0'],
  ['4\t\t\t\n\t2\t\t\n\t\t\t\n\t\t\t\n', '4 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0'],
  ['2,,\n4,8,', '2 0 0/4 8 0'],
  ['2k 2k/__ 16K/4 8', '2048 2048/0 16384/4 8'],
  ['2k 16K\n64k 65k\n131k 512k', '2048 16384/65536 65536/131072 524288'],
  [`[[${'2, '.repeat(9)}]]`, '2 2 2 2 2 2 2 2 2'],
  [`1 9\n${'2 '.repeat(9)}`, '2 2 2 2 2 2 2 2 2'],
  [`4 ${'2 '.repeat(15)}`, '4 2 2 2/2 2 2 2/2 2 2 2/2 2 2 2'],
  [`2 9\n${'2 '.repeat(9)}\n${'4 '.repeat(9)}`, '2 2 2 2 2 2 2 2 2/4 4 4 4 4 4 4 4 4'],
  ['3 2\n2 2\n4 4\n8 8', '2 2/4 4/8 8'],
  ['2,4,,\n2,2,2,2\n4,4,4,4', '2 2 2 2/4 4 4 4'],
  ['Test case 2\n4 4 4\n8 8 8', '4 4 4/8 8 8'],
  ['# two four 2\n4 4 4\n8 8 8', '4 4 4/8 8 8'],
  ['A,B,C\n4,4,4\n8,8,8', '4 4 4/8 8 8'],
  ['- - -\n- 2 -', '0 0 0/0 2 0'],
])('%j is %s', (text, board) => {
  expect(parseBoard(text)).toEqual(grid(board));
});

test.each([
  ['  \n', /no board/],
  ['hello', /no board/],
  ['2\n2 2', /line 2: the size 2 promises 2 rows, but the text ends after 1/],
  ['4,,,\n0,2,4,2\n0,0,8,0\n2,2,4,8', /promises 4 rows/],
  ['3\n2 2 2\n2 2 2\n2 2', /line 4: row 3 has 2 cells/],
  ['3 2 2 2 2 2 2', /promises 9 numbers, but the text ends after 6/],
  ['16', /promises 16 rows/],
  ['0\n', /"0" is not a size/],
  ['2 2\n2 2 2\n2 2 2', /line 1: row 1 has 2 cells, but should have 3/],
  ['O 2 4\n2 2 2\n2 2 2', /"O" at row 1, column 1/],
  ['about 2,2,4\n2,2,2\n2,2,2', /line 1: row 1 has 4 cells/],
  ['n/a,2\n2,2', /"n\/a" at row 1, column 1/],
  ['2 2\n4 4\n\n8 8\n2 2', /line 4: "8" is left over/],
  ['x x x\n2 2 2\n2 2 2', /"x" at row 1, column 1/],
  ['2 two 4\n2 2 2\n2 2 2', /"two" at row 1, column 2/],
  ['2 2\n2 2.5', /"2.5" at row 2, column 2/],
  [`2 2\n2 ${2 ** 40}`, /past the largest tile/],
  ['O o 2\n4 4 4\n8 8 8', /"O" at row 1, column 1/],
  ['a b 2\n4 4 4\n8 8 8', /"a" at row 1, column 1/],
  ['O ? 2\n4 4 4\n8 8 8', /"O" at row 1, column 1/],
  ['4 4 4\n8 8 8\nx O o', /"x" at row 3, column 1/],
  ['3 4\n2 2 2 2\n4 4 4 4', /row 1 has 2 cells/],
  ['2 2 0\n=> 4 0 0', /row 2 has 4 cells/],
  ['---\n| 2 | 2 |\n---\n| two | 2 |', /"two" at row 2/],
  ['[f([2, 0], 4), f([4, 4], 8)]', /left over/],
  ['2 3k\n2 2', /"3k" at row 1, column 2/],
  [
    '1 2 3 0/0 0 1 2/0 0 0 0/0 0 0 11',
    /"1" at row 1, column 1 is not a tile. The board looks like exponents/,
  ],
  ['[[2,3],[5,4]]', /looks like exponents/],
  ['3 2 1 0 0 0 1 2 0 0 0 0 0 0 0 11', /looks like exponents/],
  ['2 6\n0 4', /use a power of two/],
  [`${'2 '.repeat(16)}\n`.repeat(3), /line 2: each of these 3 lines could be a square board.*"3 16"/],
  [`[${'2, '.repeat(16)}]\n`.repeat(2), /each of these 2 lines/],
  [`4 ${'2 '.repeat(16)}\n`.repeat(2), /each of these 2 lines/],
  ['2 2/4 4\n8 8/2 2', /line 2: "8" is left over/],
  ['2 2/4 4/8 8', /"2 2" could be the size or the first row.*"3 2"/],
  ['two four 2\n4 4 4\n8 8 8', /line 1: "two four 2" could be a title or a row/],
  ['4 4 4\n8 8 8\ntwo four six', /line 3: "two four six" could be a title or a row/],
  ['1\n2\nand 2', /line 3: "and" is left over/],
  ['[[2,2],[4,4]', /bracket "\[" has no partner/],
  ['[[Infinity, 2]]', /"Infinity" at row 1, column 1/],
  ['[[2,2],[x,y]]', /"x" at row 2, column 1/],
  ['[[2,2],[4,4]]\n[[8,8],[4,4]]', /line 2: "8" is left over/],
  ['[[2,2],[4,4]]\n8', /line 2: "8" is left over/],
  ['012100301123040', /16 digits, and this one has 15/],
  ['2 '.repeat(33), /1×33/],
  ['PK\x03\x04\0\0', /not a text file/],
  ['2 2\n2 \x1b[31m', /"\ufffd\[31m"/],
])('%j is refused', (text, message) => {
  expect(() => parseBoard(text)).toThrow(message);
});

test.each([
  ['UTF-16LE with no mark', Buffer.from(ROWS, 'utf16le')],
  ['UTF-16BE with no mark', Buffer.from(ROWS, 'utf16le').swap16()],
  ['Latin-1 no-break spaces', Buffer.from(ROWS.replaceAll(' ', '\xa0'), 'latin1')],
  ['CP949 wide spaces in the first row', Buffer.from('2\xa1\xa14\n2 2', 'latin1')],
  ['CP949 wide spaces in the last row', Buffer.from('2 2\n2\xa1\xa14', 'latin1')],
  ['CP949 full-width digits', Buffer.from('\xa3\xb2 \xa3\xb4', 'latin1')],
  ['a first row of CP949 digits', Buffer.from('\xa3\xb1\xa3\xb6 \xa3\xb3\xa3\xb2\n2 2', 'latin1')],
  ['a last row of CP949 digits', Buffer.from('2 2 2\n4 4 4\n\xa3\xb1\xa3\xb6 \xa3\xb2 \xa3\xb4', 'latin1')],
  ['a row of CP949 digits and spaces', Buffer.from('\xa3\xb2\xa1\xa1\xa3\xb4\n2 2', 'latin1')],
  ['CP949 marks for empty cells', Buffer.from('\xa1\xa4 \xa1\xa4\n2 2', 'latin1')],
])('%s is refused, with the encoding to use', (_name, bytes) => {
  expect(() => parseBoard(bytes)).toThrow(/in UTF-8/);
});

describe('2048verse positions', () => {
  const CODE = 'hg21000000000a03';
  const POSITION = grid('131072 65536 4 2/0 0 0 0/0 0 0 0/0 1024 0 8');

  test.each([
    CODE,
    `"${CODE.toUpperCase()}"\r\n`,
    `My position\n${CODE}`,
    `https://2048verse.com/p/${CODE}`,
    `2048verse.com/p/${CODE}/?from=chat`,
    `What now? <https://www.2048verse.com/p/${CODE}>`,
    `[position](https://2048verse.com/p/${CODE})`,
  ])('%j', (text) => {
    expect(parseBoard(text)).toEqual(POSITION);
  });

  test.each([
    ['10a003240', '2 0 1024/0 0 8/4 16 0'],
    ['100003240', '2 0 0/0 0 8/4 16 0'],
    ['u0000000k', `${2 ** 30} 0 0/0 0 0/0 0 ${2 ** 20}`],
    ['1200a034', '2 4 0 0/1024 0 8 16'],
    ['120034005600', '2 4 0 0/8 16 0 0/32 64 0 0'],
    ['https://2048verse.com/p/12003400', '2 4 0 0/8 16 0 0'],
  ])('%s is read row by row', (code, board) => {
    expect(parseBoard(code)).toEqual(grid(board));
  });

  test.each([CODE, `https://2048verse.com/p/${CODE}`])('%s above a board is its title', (title) => {
    expect(parseBoard(`Seen at ${title}\n${ROWS}`)).toEqual(BOARD);
    expect(() => parseBoard(`Seen at ${title}\n${ROWS} 2`)).toThrow(/row 3 has 4 cells/);
  });

  test.each([
    ['https://2048verse.com/p/1200340056', /line 1: .*12 or 16 characters, and this one has 10/],
    [`2048verse.com/p/${CODE}\n2048verse.com/p/${CODE}`, /line 2: .* is left over/],
    ['undefined', /no board/],
    ['testcase1', /no board/],
    ['0x12100301123040', /this one has 14/],
    ['12100301123040ll', /this one has 14/],
  ])('%j is refused', (text, message) => {
    expect(() => parseBoard(text)).toThrow(message);
  });
});

describe("the original game's saved state", () => {
  function stateOf(board) {
    const cells = board.map((_, x) =>
      board.map((row, y) => (row[x] ? { position: { x, y }, value: row[x] } : null)),
    );
    return { grid: { size: board.length, cells }, score: 4, over: false, won: false, keepPlaying: false };
  }

  test.each([
    ['as it is stored', (state) => JSON.stringify(state)],
    ['indented', (state) => JSON.stringify(state, null, 2)],
    ['as a console prints it', (state) => `'${JSON.stringify(state)}'`],
    ['with all of localStorage', (state) => JSON.stringify({ best: '8', gameState: JSON.stringify(state) })],
  ])('%s', (_name, write) => {
    const squares = boards().filter(
      (board) => board.length === board[0].length && board.flat().some(Boolean),
    );
    fc.assert(
      fc.property(squares, (board) => void expect(parseBoard(write(stateOf(board)))).toEqual(board)),
      seeded(100),
    );
  });

  test('names a cut and a wrong tile', () => {
    const text = JSON.stringify(stateOf(BOARD));
    expect(() => parseBoard(text.slice(0, 120))).toThrow(/cut short/);
    expect(() => parseBoard(text.replace('1024', '1000'))).toThrow(/"1000" at row 1, column 3/);
  });
});

test('far more pieces than a board has are refused before they are read', () => {
  expect(() => parseBoard(`${'['.repeat(400_000)}2${']'.repeat(400_000)}`)).toThrow(/more than 40,000/);
});

test('text past 1 MB is refused', () => {
  expect(() => parseBoard(`${ROWS}${' '.repeat(2 ** 20)}`)).toThrow(/1 MB/);
});

test.each([
  '[',
  '(',
  '/*',
  '2,',
  '2\n',
  '\t',
  ' ',
  '"',
  '[2 2]=',
  'a:',
  '1',
  'a\n',
  '[ \n',
  ',\n',
  '{"board":"',
  'answer\n',
  '정답: 2\n',
])('a megabyte of %j is refused with a message', (piece) => {
  expect(() => parseBoard(piece.repeat(1e6 / piece.length))).toThrow(BoardError);
});

test('an error points at its place in the text as it was typed', () => {
  const text = '제목\r\n2\r\n2\u00a04\r\n８ 12';
  expect(() => parseBoard(text)).toThrow(
    expect.objectContaining({ place: { line: 4, start: text.indexOf('12'), end: text.length } }),
  );
});

test('every board survives being written and read', () => {
  const property = fc.property(boards({ most: 32 }), (board) => {
    expect(parseBoard(formatBoard(board))).toEqual(board);
    expect(parseBoard(JSON.stringify(board))).toEqual(board);
  });
  fc.assert(property, seeded(200));
});

test('so does every shape, even where its first tiles could be a size', () => {
  for (const [rows, columns, first] of [1, 2, 3, 5, 9, 17].flatMap((rows) =>
    [1, 2, 3, 4, 5, 9, 16, 17, 25].flatMap((columns) =>
      [0, 2, 4, 8, 16].map((first) => [rows, columns, first]),
    ),
  )) {
    const board = Array.from({ length: rows }, () => [first, ...Array(columns - 1).fill(2)]);
    for (const text of [
      formatBoard(board),
      formatRowsOrArray(board),
      drawBoard(board, first ? [{ row: 0, column: 0 }] : []),
    ])
      expect(parseBoard(text), text).toEqual(board);
  }
});

test('a judge file that is cut short at any tile is refused', () => {
  const text = '4\n2 2 2 2\n4 4 4 4\n8 8 8 8\n2 4 8 2';
  for (let length = 0; length < text.length; length++)
    expect(() => parseBoard(text.slice(0, length))).toThrow(BoardError);
});

test('any text gives a board or a BoardError', () => {
  const piece = fc.constantFrom(
    ...'0 2 4 3 a , ; / [ ] { } ( ) " | = . - #'.split(' '),
    ' ',
    '\n',
    '\t',
    '[2 2]',
  );
  const property = fc.property(fc.array(piece, { maxLength: 24, size: 'max' }), (pieces) => {
    try {
      const board = parseBoard(pieces.join(''));
      return board.every((row) => row.length > 0 && row.length === board[0].length);
    } catch (error) {
      return error instanceof BoardError;
    }
  });
  fc.assert(property, seeded(30_000));
});

test('the shortcut for the exact judge format gives the board or the error that the full reader gives', () => {
  const outcome = (text) => {
    try {
      return parseBoard(text);
    } catch (error) {
      return error.message;
    }
  };
  const cell = fc.constantFrom('0', '2', '2', '4', '128', '512', '024', '002', '536870912');
  const tables = fc.integer({ min: 1, max: 4 }).chain((side) => {
    const square = (item) => fc.array(item, { minLength: side, maxLength: side });
    const fault = fc.constantFrom([], [], [], ['2'], ['3']);
    return fc.tuple(fc.constantFrom(side, side, side + 1), square(square(cell)), fault);
  });
  const property = fc.property(tables, fc.constantFrom('\n', '\r\n', ' \n'), ([size, rows, fault], end) => {
    const text = `${[size, ...rows.map((row) => row.join(' ')), ...fault].join(end)}${end}`;
    // A comment closes the shortcut.
    expect(outcome(text)).toEqual(outcome(`${text}# comment`));
  });
  fc.assert(property, seeded(2000));
});
