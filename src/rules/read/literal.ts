import { BoardError } from '../board-error.ts';
import { sideOfFlatList } from '../format.ts';
import { shapeRectangle, shapeRows, shapeUnsized } from './shape.ts';
import { findTokens, isNumeric, splitLines, type Token } from './token.ts';

/** A pair of brackets, and what stands directly inside it. */
interface Group {
  readonly open: Token;
  readonly parent: Group | undefined;
  words: Token[];
  readonly children: Group[];
}

const PIECE = /[[\]{}();=:]|[^\s[\]{}();=:,]+/g;
const PARTNERS: Readonly<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };
/** Two brackets and a number, or a bracket and a list of numbers; not the `[12100]` or `(1)` of a title. */
const LITERAL_START =
  /[[{(]\s*[[{(]\s*["']?\d|[[{(] *(?:\n\s*)?["']?(?:\d[\d.]*|null|None)["']?[\s,]+["']?(?:[-\d]|null|None)/;
/** As in `[[x, 2]]`, whose fault is its first cell. */
const STARTS_WITH_BAD_CELL = /\[\s*\[\s*[\w"'/-]{1,12},\s*\d/;

export function looksLikeLiteral(text: string): boolean {
  return LITERAL_START.test(text) || STARTS_WITH_BAD_CELL.test(text);
}

/** The cells of an array literal in any common language: its innermost lists of numbers are the rows. */
export function literalCells(text: string): Token[][] {
  const lists = withoutCalls(
    findGroups(text).filter((group) => group.children.length === 0 && group.words.some(isNumeric)),
  );
  const first = lists[0];
  if (!first) throw new BoardError({ kind: 'empty' });
  const outer = first.parent!;
  const stranger = lists.find((list) => list.parent !== outer);
  if (stranger) throw leftOver(stranger.words[0]!);
  const rows = outer.parent ? nestedRows(outer) : looseRows(lists);

  // What stands outside all brackets is code or a title, but for a size above and an answer below.
  let top = outer;
  while (top.parent) top = top.parent;
  const extra = top.words.find((word) => word.start > lists.at(-1)!.open.start && /^\d/.test(word.text));
  if (extra) throw leftOver(extra);
  const size = top.words.find((word) => word.line < first.open.line && /^\d+$/.test(word.text));
  const isAlone = size && top.words.filter((word) => word.line === size.line).length === 1;
  if (isAlone) return shapeRows([[size], ...rows]);
  if (lists.length > 1) return outer.parent ? shapeRectangle(rows) : shapeUnsized(rows);
  return isFlatSquare(first) ? shapeUnsized([first.words]) : shapeRectangle(rows);
}

/** Wherever its lines break. `[[…]]` says outright that it is one row, and semicolons where its rows end. */
function isFlatSquare({ open, parent, words }: Group): boolean {
  const isOnlyRow = /[[{]/.test(parent!.open.text) && parent!.open !== open && parent!.words.length === 0;
  return !isOnlyRow && words.every(({ text }) => text !== ';') && sideOfFlatList(words.length) !== undefined;
}

/** Where each row is wrapped, as in `deque([2, 0], maxlen=2)`, its list takes the place of the call. */
function withoutCalls(lists: Group[]): Group[] {
  if (lists.length < 2 || !lists.every(isOnlyArgument)) return lists;
  return lists.map(({ parent, words }) => {
    const call = parent!;
    call.words = words;
    call.children.length = 0;
    return call;
  });
}

function isOnlyArgument({ parent }: Group): boolean {
  const { open, parent: outside, words, children } = parent!;
  const hasLooseNumber = words.some((word, index) => isNumeric(word) && words[index - 1]?.text !== '=');
  return outside !== undefined && open.text === '(' && children.length === 1 && !hasLooseNumber;
}

function nestedRows(outer: Group): Token[][] {
  const stray = outer.words.find((word) => /^\d/.test(word.text));
  if (stray) throw leftOver(stray);
  // A sibling with no numbers is a row too, so that its fault is reported rather than skipped.
  return outer.children.map((row) => (row.words.length > 0 ? row.words : [row.open]));
}

/** Rows with no brackets around them all: a list a line, or MATLAB's one list split by semicolons. */
function looseRows(lists: readonly Group[]): Token[][] {
  return lists.flatMap((list) => splitList(list.words, lists.length === 1));
}

function splitList(words: readonly Token[], atLineEnds: boolean): Token[][] {
  const rows: Token[][] = [[]];
  for (const word of words) {
    const previous = rows.at(-1)!.at(-1);
    if (word.text === ';' || (atLineEnds && previous && previous.line !== word.line)) rows.push([]);
    if (word.text !== ';') rows.at(-1)!.push(word);
  }
  return rows.filter((row) => row.length > 0);
}

function findGroups(text: string): Group[] {
  const pieces = splitLines(text).flatMap((line) => findTokens(line, PIECE));
  const top: Group = { open: pieces[0]!, parent: undefined, words: [], children: [] };
  let groups: Group[] = [];
  let current = top;
  for (const piece of pieces) {
    if (Object.hasOwn(PARTNERS, piece.text)) {
      current = { open: piece, parent: current, words: [], children: [] };
    } else if (/^[\]})]$/.test(piece.text)) {
      if (!current.parent || PARTNERS[current.open.text] !== piece.text) throw unbalanced(piece);
      if (!isSubscript(current, text)) {
        current.parent.children.push(current);
        groups.push(current);
      }
      current = current.parent;
    } else if (piece.text === '=' && current === top && !groups.some(holdsRow)) {
      // What came before was the declaration, such as `let board: [[u32; 4]; 4]`.
      groups = [];
      top.words.length = 0;
    } else {
      current.words.push(piece);
    }
  }
  if (current !== top) throw unbalanced(current.open);
  return groups;
}

/** The `[4]` of `int board[4][4]` and the `[]` of `int[]`. */
function isSubscript({ open, words, children }: Group, text: string): boolean {
  const attached = /[\w\]]/.test(text[open.start - 1] ?? '');
  return open.text === '[' && attached && words.length <= 1 && children.length === 0;
}

function holdsRow({ words }: Group): boolean {
  return words.length > 1 && words.every(isNumeric);
}

function leftOver(token: Token): BoardError {
  return new BoardError({ kind: 'extra', text: token.text }, token);
}

function unbalanced(bracket: Token): BoardError {
  return new BoardError({ kind: 'unbalanced', text: bracket.text }, bracket);
}
