/**
 * Wrong solutions that run in this process. Each is a mutated move with a right search, or a mutated search with right
 * moves. One that throws or hangs answers NaN.
 */
import { Random } from '../../src/base/random.ts';
import { LARGEST_SIDE, randomTiles, scatter, squareBoard } from '../../src/judge/boards.ts';
import { mayMake } from '../../src/judge/largest-tile/models.ts';
import { answerOf } from '../../src/judge/largest-tile/statement.ts';
import { type Board, toRows } from '../../src/rules/board.ts';
import { DIRECTIONS } from '../../src/rules/direction.ts';
import { parsePath } from '../../src/rules/path.ts';
import { MOVES } from './moves.ts';
import { countingSteps, type Half, mutationsOf, OPERATORS } from './operators.ts';
import { type Path, type Position, Positions } from './positions.ts';
import { EXHAUSTIVE_SEARCHES, PRUNED_SEARCHES } from './searches.ts';

/** More rounds of loops than any right move makes, and than any search of every path. */
const MOST_STEPS = { move: 40_000, search: 3_000_000 };
/** What a move costs beside its loops. */
const STEPS_A_MOVE = 10;
/** A board with more best paths than this seldom exposes anything. */
const MOST_PATHS = 24;
/** That one search may add to those of a board. */
const MOST_POSITIONS = 12_000;
/** That the positions of a board may hold before they are dropped. Each takes eight bytes. */
const MOST_CELLS = 8e6;

/** A board, with what all mutants need to know of it. */
export class Question {
  readonly board: Board;
  readonly moves: number;
  readonly answer: number;
  /** A mutated search that takes so many steps is stopped, and has not failed. */
  readonly patience: number;
  positions: Positions;
  #paths: Path[] | undefined;
  #isSearchable: boolean | undefined;

  constructor(board: Board, moves: number, patience = Number.POSITIVE_INFINITY) {
    this.patience = patience;
    this.board = board;
    this.moves = moves;
    this.answer = answerOf(board, moves);
    this.positions = new Positions(board);
  }

  /** Whether a search with only the usual bound is quick enough to be made by every mutant. */
  get isSearchable(): boolean {
    this.#isSearchable ??= this.positions.fitsIn(this.answer, this.moves, MOST_POSITIONS);
    return this.#isSearchable;
  }

  get bestPaths(): readonly Path[] {
    this.#paths ??= this.positions.pathsTo(this.answer, this.moves, MOST_PATHS);
    return this.#paths;
  }

  /** Whether the search gives another answer. One that needs too many new positions is stopped, and has not failed. */
  isFailedBy(search: () => number): boolean {
    const cells = this.board.length ** 2;
    if (this.positions.size * cells > MOST_CELLS) this.positions = new Positions(this.board);
    const { positions } = this;
    const before = positions.size;
    positions.capacity = before + MOST_POSITIONS;
    const fails = orNaN(search) !== this.answer && positions.size < positions.capacity;
    positions.capacity = Number.POSITIVE_INFINITY;
    meter.steps += (positions.size - before) * cells;
    return fails;
  }
}

export interface Mutant {
  readonly name: string;
  /** Mutants with the same origin differ only in their order of search, so either all are wrong or none is. */
  readonly origin: object;
  /** Undefined where the search was mutated. */
  readonly scope?: Scope;
  failsOn(question: Question): boolean;
  /** A far quicker guess, which misses a failure only where the answer is too high. */
  mayFailOn(question: Question): boolean;
}

/** Rounds of loops, and cells moved. Searches for boards are limited by this, so that they repeat on any machine. */
export const meter = { steps: 0, limit: 0 };

function step(): void {
  if (++meter.steps > meter.limit) throw new RangeError('too many steps');
}

function orNaN(work: () => number): number {
  try {
    return work();
  } catch {
    return Number.NaN;
  }
}

/** What a source in `MOVES` defines. */
interface Rules {
  move(cells: readonly number[], side: number, dir: number): number[];
  largest(cells: readonly number[], side: number): number;
}

function compileRules(source: string): Rules {
  const body = `let n; ${countingSteps(source)}; return { move, largest, resize(side) { n = side; } };`;
  const { move, largest, resize } = new Function('step', body)(step);
  const prepare = (cells: readonly number[], side: number): number[][] => {
    meter.limit = meter.steps + MOST_STEPS.move;
    resize(side);
    return toRows(cells, side);
  };
  return {
    largest: (cells, side) => largest(prepare(cells, side)),
    move(cells, side, dir) {
      const rows = move(prepare(cells, side), dir);
      const moved = cells.slice();
      // Past the end of a row, a C program's roomy array has zeros.
      for (let row = 0; row < side; row++)
        for (let column = 0; column < side; column++) moved[row * side + column] = rows[row][column] | 0;
      return moved;
    },
  };
}

/** Boards whose lines are sparse, full, or all pairs. */
function probeBoards(sides: readonly number[]): Positions[] {
  const random = new Random(1);
  return sides
    .flatMap((side) => [
      scatter(random, side, randomTiles(random, Math.ceil(0.6 * side * side), 3)),
      squareBoard(side, (row, column) => 2 ** (9 + (((row >> 1) + (column >> 1)) % 4))),
      squareBoard(side, (row, column) => (row === column || row * column === side - 1 ? 2 << (row % 9) : 0)),
      squareBoard(side, () => 2 ** random.between(1, 3)),
    ])
    .map((board) => new Positions(board));
}

/** For each direction, the positions that the probes move to. Undefined if a move throws. */
function movesOn(rules: Rules, probes: readonly Positions[]): number[][] | undefined {
  try {
    return DIRECTIONS.map((_, dir) =>
      probes.map((probe) => probe.of(rules.move(probe.start.cells, probe.side, dir)).key),
    );
  } catch {
    return undefined;
  }
}

/** What `largest` makes of a 4 in each corner. */
function cornersOf(rules: Rules): string {
  return [3, LARGEST_SIDE]
    .flatMap((side) =>
      [0, side - 1, side * side - side, side * side - 1].map((place) =>
        orNaN(() => rules.largest(new Array(side * side).fill(2).with(place, 4), side)),
      ),
    )
    .join();
}

/** Where a mutated move is used in place of the right one. */
interface Scope {
  readonly directions: readonly number[];
  readonly onlyLastMove?: boolean;
  readonly findsLargest?: boolean;
  /** Whether it moves rightly on small boards, as far as probes tell. */
  readonly needsRoom?: boolean;
}

function moveMutant(name: string, rules: Rules, scope: Scope): Mutant {
  const play = ({ positions, moves }: Question, from: Position, dir: number, depth: number): Position => {
    const isWrong = scope.directions.includes(dir) && (!scope.onlyLastMove || depth === moves - 1);
    meter.steps += STEPS_A_MOVE + (isWrong ? from.cells.length : 0);
    return isWrong ? positions.of(rules.move(from.cells, positions.side, dir)) : positions.move(from, dir);
  };
  const largest = ({ positions }: Question, position: Position): number =>
    scope.findsLargest ? rules.largest(position.cells, positions.side) : position.largest;

  /** Breadth first, and only as far as it takes to tell whether the result is the answer. */
  const solve = (question: Question): number => {
    const { positions, moves, answer } = question;
    const seen = new Set<Position>();
    let layer = new Set([positions.start]);
    let best = largest(question, positions.start);
    for (let depth = 0; depth < moves; depth++) {
      const found = new Set<Position>();
      for (const position of layer) {
        if (seen.has(position) && !scope.onlyLastMove) continue;
        if (!mayMake(position.cells, Math.max(answer, 2 * best), moves - depth)) continue;
        seen.add(position);
        for (let dir = 0; dir < 4; dir++) {
          const next = play(question, position, dir, depth);
          best = Math.max(best, largest(question, next));
          if (best > answer) return best;
          found.add(next);
        }
      }
      layer = found;
    }
    return best;
  };
  const follow = (question: Question, path: Path): number =>
    largest(
      question,
      path.reduce((position, dir, depth) => play(question, position, dir, depth), question.positions.start),
    );

  return {
    name,
    origin: scope,
    scope,
    failsOn: (question) => question.isFailedBy(() => solve(question)),
    mayFailOn: (question) =>
      question.bestPaths.every((path) => orNaN(() => follow(question, path)) !== question.answer),
  };
}

/** A move that is wrong on more of the probes than this is too plain a fault to be worth narrowing. */
const MOST_SUBTLE_SHARE = 0.3;

/** Leaves out those that throw, those that move rightly on every probe, and all but one of those that move alike. */
function moveMutants(half: Half, moves: number): Mutant[] {
  const rightRules = compileRules(Object.values(MOVES[half])[0]!);
  const probeSets = [[1, 2, 3, 4, 4, 5, 6], [LARGEST_SIDE]].map((sides) => {
    const probes = probeBoards(sides);
    return { probes, right: movesOn(rightRules, probes)!, needsRoom: sides.length === 1 };
  });

  const rightCorners = cornersOf(rightRules);

  /** The ways to use the rules, each with a fingerprint of its behaviour. */
  function scopesOf(rules: Rules): (Scope & { print: string })[] {
    const corners = cornersOf(rules);
    if (corners !== rightCorners) return [{ directions: [], findsLargest: true, print: corners }];
    for (const { probes, right, needsRoom } of probeSets) {
      const made = movesOn(rules, probes);
      if (!made) break;
      const errors = made.map((keys, dir) => keys.filter((key, at) => key !== right[dir]![at]).length);
      const wrong = [0, 1, 2, 3].filter((dir) => errors[dir]! > 0);
      if (wrong.length === 0) continue;
      const isSubtle = needsRoom || Math.max(...errors) <= MOST_SUBTLE_SHARE * probes.length;
      const narrowed = [
        { directions: wrong, onlyLastMove: true },
        ...wrong.map((dir) => ({ directions: [dir] })),
      ];
      return [{ directions: wrong }, ...(isSubtle ? narrowed : [])].map((scope) => ({
        ...scope,
        needsRoom,
        print: scope.directions.map((dir) => made[dir]).join(),
      }));
    }
    return [];
  }

  const byBehaviour = new Map<string, Mutant>();
  for (const [style, source] of Object.entries(MOVES[half])) {
    for (const mutation of mutationsOf(source, OPERATORS.move[half], moves)) {
      const rules = compileRules(mutation.source);
      for (const scope of scopesOf(rules)) {
        const where = `${scope.directions.map((dir) => DIRECTIONS[dir]).join('')}${scope.onlyLastMove ? ' last' : ''}`;
        byBehaviour.set(
          JSON.stringify(scope),
          moveMutant(`${style}, ${mutation.change}, ${where}`, rules, scope),
        );
      }
    }
  }
  return [...byBehaviour.values()];
}

/** What unsound pruning loses depends on the order in which directions are tried. */
const ORDERS: Readonly<Record<Half, readonly string[]>> = {
  chosenBy: ['LRUD', 'UDLR', 'DURL', 'URDL'],
  heldOut: ['UDRL', 'RDLU'],
};

const MEASURES = ['key', 'largest', 'total', 'count']
  .map((field) => `const ${field} = (position) => position.${field};`)
  .join('');

/** Of the search that is running. If each mutant kept its last, none would ever be freed. */
let searched: Positions;

function searchMutant(name: string, source: string, order: string, moves: number, origin: object): Mutant {
  const dirs = parsePath(order).map((direction) => DIRECTIONS.indexOf(direction));
  const body = `const LIMIT = ${moves}; ${MEASURES} ${countingSteps(source)}; return solve;`;
  const solve = new Function('step', 'move', body)(step, (position: Position, dir: number) =>
    searched.move(position, dirs[dir]!),
  );
  const failsOn = (question: Question): boolean => {
    const before = meter.steps;
    meter.limit = before + Math.min(MOST_STEPS.search, question.patience);
    const fails = question.isFailedBy(() => {
      searched = question.positions;
      return solve(searched.start);
    });
    return fails && meter.steps - before < question.patience;
  };
  return { name: `${name}, in the order ${order}`, origin, failsOn, mayFailOn: failsOn };
}

function searchesOf(half: Half, moves: number): [style: string, source: string][] {
  return Object.entries({ ...(moves <= 5 && EXHAUSTIVE_SEARCHES[half]), ...PRUNED_SEARCHES[half] });
}

export function mutantsOf(half: Half, moves: number): Mutant[] {
  const ofSearches = searchesOf(half, moves).flatMap(([style, source]) =>
    mutationsOf(source, OPERATORS.search[half], moves).flatMap((mutation) =>
      ORDERS[half].map((order) =>
        searchMutant(`${style}, ${mutation.change}`, mutation.source, order, moves, mutation),
      ),
    ),
  );
  return [...moveMutants(half, moves), ...ofSearches];
}

/** The solutions without any change, which no board may expose. */
export function originalsOf(half: Half, moves: number): Mutant[] {
  return [
    ...Object.entries(MOVES[half]).map(([style, source]) =>
      moveMutant(style, compileRules(source), { directions: [0, 1, 2, 3], findsLargest: true }),
    ),
    ...searchesOf(half, moves).map(([style, source]) => searchMutant(style, source, 'LRUD', moves, {})),
  ];
}
