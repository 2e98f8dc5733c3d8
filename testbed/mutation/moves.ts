/**
 * The half of a solution that knows the rules, in the styles that students use. Each source sees the side `n`, and
 * defines `move(b, dir)` and `largest(b)`. A move gets a board of its own, and `dir` counts left, right, up, down.
 */
import type { Sources } from './operators.ts';

const LARGEST_BY_LOOPS = `
function largest(b) {
  let top = 0;
  for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) if (b[i][j] > top) top = b[i][j];
  return top;
}`;

const LARGEST_BY_ROWS = `
function largest(b) {
  let top = b[0][0];
  for (let i = n - 1; i >= 0; i--) top = Math.max(top, ...b[i].slice(0, n));
  return top;
}`;

/** Takes each line out, from the side moved toward, and puts back what `push(a)` makes of it. */
const BY_LINES = `
function move(b, dir) {
  for (let i = 0; i < n; i++) {
    let a = [];
    for (let k = 0; k < n; k++) {
      const j = dir % 2 === 0 ? k : n - 1 - k;
      a.push(dir < 2 ? b[i][j] : b[j][i]);
    }
    a = push(a);
    for (let k = 0; k < n; k++) {
      const j = dir % 2 === 0 ? k : n - 1 - k;
      if (dir < 2) b[i][j] = a[k];
      else b[j][i] = a[k];
    }
  }
  return b;
}
${LARGEST_BY_LOOPS}`;

/** One move's text written out for each direction, as by copy and paste. */
function fourTimes(write: (cell: (place: string) => string, isBackward: boolean) => string): string {
  const blocks = [0, 1, 2, 3].map((dir) => {
    const body = write((place) => (dir < 2 ? `b[i][${place}]` : `b[${place}][i]`), dir % 2 === 1);
    return `if (dir === ${dir}) for (let i = 0; i < n; i++) {${body}}`;
  });
  return `function move(b, dir) {\n${blocks.join('\n')}\nreturn b;\n}`;
}

export const MOVES: Sources = {
  chosenBy: {
    'rotate and push left': `
function rotate(b) {
  for (let i = 0; i < n >> 1; i++) {
    for (let j = i; j < n - 1 - i; j++) {
      const kept = b[i][j];
      b[i][j] = b[n - 1 - j][i];
      b[n - 1 - j][i] = b[n - 1 - i][n - 1 - j];
      b[n - 1 - i][n - 1 - j] = b[j][n - 1 - i];
      b[j][n - 1 - i] = kept;
    }
  }
}
function move(b, dir) {
  const turns = [0, 2, 3, 1][dir];
  for (let t = 0; t < turns; t++) rotate(b);
  for (let i = 0; i < n; i++) {
    const row = new Array(n).fill(0);
    let last = -1, open = false;
    for (let j = 0; j < n; j++) {
      if (b[i][j] === 0) continue;
      if (open && b[i][j] === row[last]) {
        row[last] *= 2;
        open = false;
      } else {
        last++;
        row[last] = b[i][j];
        open = true;
      }
    }
    for (let j = 0; j < n; j++) b[i][j] = row[j];
  }
  for (let t = turns; t % 4 !== 0; t++) rotate(b);
  return b;
}
${LARGEST_BY_LOOPS}`,

    'four copied loops with a cursor': `${fourTimes((at, isBackward) => {
      const [first, loop, on] = isBackward
        ? ['n - 1', 'let j = n - 2; j >= 0; j--', '--']
        : ['0', 'let j = 1; j < n; j++', '++'];
      return `
    let p = ${first};
    for (${loop}) {
      const tile = ${at('j')};
      if (tile === 0) continue;
      ${at('j')} = 0;
      if (${at('p')} === 0) ${at('p')} = tile;
      else if (${at('p')} === tile) { ${at('p')} = tile * 2; p${on}; }
      else { p${on}; ${at('p')} = tile; }
    }`;
    })}${LARGEST_BY_LOOPS}`,

    'a queue': `
function push(a) {
  const queue = [];
  for (let k = 0; k < n; k++) {
    if (a[k] !== 0) queue.push(a[k]);
    a[k] = 0;
  }
  let at = 0;
  while (queue.length > 0) {
    let tile = queue.shift();
    if (queue.length > 0 && queue[0] === tile) tile += queue.shift();
    a[at] = tile;
    at++;
  }
  return a;
}
${BY_LINES}`,

    'steps and merged flags': `
function push(a) {
  const merged = new Array(n).fill(false);
  for (let j = 1; j < n; j++) {
    if (a[j] === 0) continue;
    let k = j;
    while (k > 0 && a[k - 1] === 0) {
      a[k - 1] = a[k];
      a[k] = 0;
      k--;
    }
    if (k > 0 && a[k - 1] === a[k] && !merged[k - 1]) {
      a[k - 1] *= 2;
      a[k] = 0;
      merged[k - 1] = true;
    }
  }
  return a;
}
${BY_LINES}`,

    'repeated passes': `
function push(a) {
  for (let pass = 0; pass < n; pass++)
    for (let k = 0; k < n - 1; k++) if (a[k] === 0) { a[k] = a[k + 1]; a[k + 1] = 0; }
  for (let k = 0; k < n - 1; k++) if (a[k] !== 0 && a[k] === a[k + 1]) { a[k] *= 2; a[k + 1] = 0; }
  for (let pass = 0; pass < n; pass++)
    for (let k = 0; k < n - 1; k++) if (a[k] === 0) { a[k] = a[k + 1]; a[k + 1] = 0; }
  return a;
}
${BY_LINES}`,

    'look ahead for a partner, then close up': `
function push(a) {
  for (let j = 0; j < n - 1; j++) {
    if (a[j] === 0) continue;
    for (let k = j + 1; k < n; k++) {
      if (a[k] === 0) continue;
      if (a[k] === a[j]) { a[j] += a[k]; a[k] = 0; j = k; }
      break;
    }
  }
  for (let j = 0; j < n - 1; j++) {
    if (a[j] !== 0) continue;
    for (let k = j + 1; k < n; k++) if (a[k] !== 0) { a[j] = a[k]; a[k] = 0; break; }
  }
  return a;
}
${BY_LINES}`,

    'erase from a list': `
function push(a) {
  const list = a.filter((tile) => tile > 0);
  let k = 0;
  while (k + 1 < list.length) {
    if (list[k] === list[k + 1]) { list[k] *= 2; list.splice(k + 1, 1); }
    k++;
  }
  a.fill(0);
  for (let j = 0; j < list.length; j++) a[j] = list[j];
  return a;
}
${BY_LINES}`,

    'passes from the far end until nothing moves': `
function close(a) {
  let moved = true;
  while (moved) {
    moved = false;
    for (let k = n - 1; k > 0; k--) if (a[k] > 0 && a[k - 1] === 0) { a[k - 1] = a[k]; a[k] = 0; moved = true; }
  }
}
function push(a) {
  close(a);
  for (let k = 1; k < n; k++) if (a[k] === a[k - 1]) { a[k - 1] *= 2; a[k] = 0; }
  close(a);
  return a;
}
${BY_LINES}`,

    'direction vectors and a grid of flags': `
const dy = [0, 0, -1, 1], dx = [-1, 1, 0, 0];
function move(b, dir) {
  const done = b.map((row) => row.map(() => false));
  for (let s = 0; s < n; s++) {
    for (let t = 0; t < n; t++) {
      let y = dir === 3 ? n - 1 - s : s, x = dir === 1 ? n - 1 - t : t;
      if (b[y][x] === 0) continue;
      while (true) {
        const ny = y + dy[dir], nx = x + dx[dir];
        if (ny < 0 || nx < 0 || ny >= n || nx >= n) break;
        if (b[ny][nx] === b[y][x] && !done[ny][nx]) {
          b[ny][nx] *= 2;
          b[y][x] = 0;
          done[ny][nx] = true;
          break;
        }
        if (b[ny][nx] !== 0) break;
        b[ny][nx] = b[y][x];
        b[y][x] = 0;
        y = ny;
        x = nx;
      }
    }
  }
  return b;
}
${LARGEST_BY_ROWS}`,

    'transpose, reverse and hold a tile': `
function transpose(b) {
  for (let i = 1; i < n; i++) for (let j = 0; j < i; j++) { const t = b[i][j]; b[i][j] = b[j][i]; b[j][i] = t; }
}
function move(b, dir) {
  if (dir >= 2) transpose(b);
  for (let i = 0; i < n; i++) {
    if (dir & 1) b[i].reverse();
    const out = [];
    let held = 0;
    for (let j = 0; j < n; j++) {
      const tile = b[i][j];
      if (tile < 1) continue;
      if (held === tile) { out.push(held << 1); held = 0; }
      else { if (held > 0) out.push(held); held = tile; }
    }
    out.push(held);
    for (let j = 0; j < n; j++) b[i][j] = j < out.length ? out[j] : 0;
    if (dir & 1) b[i].reverse();
  }
  if (dir >= 2) transpose(b);
  return b;
}
${LARGEST_BY_ROWS}`,

    'four copies that shift the rest after each merge': `${fourTimes((at, isBackward) => {
      const [from, next] = isBackward ? ['n - 1', '- 1'] : ['0', '+ 1'];
      const along = (name: string, start: string): string =>
        `for (let ${name} = ${start}; ${isBackward ? `${name} > 0; ${name}--` : `${name} < n - 1; ${name}++`})`;
      const shift = (start: string): string =>
        `${along('k', start)} { ${at('k')} = ${at(`k ${next}`)}; ${at(`k ${next}`)} = 0; }`;
      return `
    let left = 0;
    for (let k = 0; k < n; k++) if (${at('k')} > 0) left++;
    ${along('j', from)} {
      for (let t = 1; t < n && left > 0 && ${at('j')} === 0; t++) ${shift('j')}
      left--;
    }
    ${along('j', from)} if (${at('j')} > 0 && ${at('j')} === ${at(`j ${next}`)}) {
      ${at('j')} *= 2;
      ${at(`j ${next}`)} = 0;
      ${shift(`j ${next}`)}
    }`;
    })}${LARGEST_BY_ROWS}`,

    'a stack with marks': `
function push(a) {
  const stack = [];
  for (let k = 0; k < a.length; k++) {
    if (!a[k]) continue;
    if (stack.length !== 0 && stack[stack.length - 1] === a[k]) stack.push(-2 * stack.pop());
    else stack.push(a[k]);
  }
  const out = new Array(n).fill(0);
  for (let k = stack.length - 1; k >= 0; k--) out[k] = Math.abs(stack[k]);
  return out;
}
${BY_LINES}`,

    'passes that slide and merge at once': `
function push(a) {
  const fresh = a.map(() => false);
  for (let round = 1; round < n; round++) {
    for (let k = 1; k < n; k++) {
      if (a[k] === 0) continue;
      if (a[k - 1] === 0) { a[k - 1] = a[k]; fresh[k - 1] = fresh[k]; }
      else if (a[k - 1] === a[k] && !fresh[k] && !fresh[k - 1]) { a[k - 1] *= 2; fresh[k - 1] = true; }
      else continue;
      a[k] = 0;
      fresh[k] = false;
    }
  }
  return a;
}
${BY_LINES}`,

    'four copies that swap each tile toward the wall': `${fourTimes((at, isBackward) => {
      const [back, loop, inside, step] = isBackward
        ? ['+ 1', 'let j = n - 2; j >= 0; j--', 'k + 1 < n', 'k++']
        : ['- 1', 'let j = 1; j < n; j++', 'k - 1 >= 0', 'k--'];
      return `
    for (let stage = 0; stage < 2; stage++) {
      for (${loop}) for (let k = j; ${inside} && !${at(`k ${back}`)}; ${step}) {
        const kept = ${at('k')};
        ${at('k')} = ${at(`k ${back}`)};
        ${at(`k ${back}`)} = kept;
      }
      if (stage === 0) for (${loop}) if (${at(`j ${back}`)} === ${at('j')}) { ${at(`j ${back}`)} += ${at('j')}; ${at('j')} = 0; }
    }`;
    })}${LARGEST_BY_LOOPS}`,

    'four copies that gather the tiles and write them back': `${fourTimes((at, isBackward) => {
      const [loop, first, on] = isBackward
        ? ['let j = n - 1; j > -1; j--', 'n - 1', '--']
        : ['let j = 0; j <= n - 1; j++', '0', '++'];
      return `
    const tiles = [];
    for (${loop}) if (${at('j')} > 0) { tiles.push(${at('j')}); ${at('j')} = 0; }
    let to = ${first};
    for (let k = 0; k < tiles.length; k++) {
      ${at('to')} = tiles[k];
      if (k < tiles.length - 1 && tiles[k] === tiles[k + 1]) { ${at('to')} *= 2; k++; }
      to${on};
    }`;
    })}${LARGEST_BY_ROWS}`,

    'a flat array with strides and a wall': `
function move(b, dir) {
  const cells = b.flat();
  const first = [0, n - 1, 0, n * (n - 1)][dir], along = [1, -1, n, -n][dir], across = dir > 1 ? 1 : n;
  for (let i = 0; i < n; i++) {
    const base = first + i * across;
    let wall = 0;
    for (let j = 1; j < n; j++) {
      const tile = cells[base + j * along];
      if (!tile) continue;
      cells[base + j * along] = 0;
      let k = j - 1;
      while (k >= wall && cells[base + k * along] === 0) k--;
      if (k >= wall && cells[base + k * along] === tile) { cells[base + k * along] = 2 * tile; wall = k + 1; }
      else cells[base + (k + 1) * along] = tile;
    }
  }
  return b.map((_, i) => cells.slice(i * n, (i + 1) * n));
}
${LARGEST_BY_LOOPS}`,

    'turn into a new board and let the tiles fall': `
function turned(b) {
  const next = b.map(() => new Array(n).fill(0));
  for (let y = 0; y < n; y++) for (let x = 0; x < n; x++) next[x][n - y - 1] = b[y][x];
  return next;
}
function fall(b, x) {
  let gaps = 0;
  for (let y = n - 1; y >= 0; y--) {
    if (b[y][x] === 0) gaps++;
    else if (gaps > 0) { b[y + gaps][x] = b[y][x]; b[y][x] = 0; }
  }
}
function move(b, dir) {
  const turns = [3, 1, 2, 0][dir];
  for (let t = 0; t < 4; t++) {
    if (t === turns) for (let x = 0; x < n; x++) {
      fall(b, x);
      for (let y = n - 1; y > 0; y--) if (b[y][x] === b[y - 1][x]) { b[y][x] <<= 1; b[y - 1][x] = 0; }
      fall(b, x);
    }
    b = turned(b);
  }
  return b;
}
${LARGEST_BY_ROWS}`,

    'count runs of equal tiles': `
function push(a) {
  const out = [];
  let from = 0;
  while (from < n) {
    const tile = a[from];
    let run = 0;
    for (; from < n && (a[from] === tile || a[from] === 0); from++) if (a[from] !== 0) run++;
    for (; run >= 2; run -= 2) out.push(tile * 2);
    if (run === 1) out.push(tile);
  }
  while (out.length < n) out.push(0);
  return out;
}
${BY_LINES}`,

    'recursion on the rest of the line': `
function joined(tiles) {
  if (tiles.length < 2) return tiles;
  if (tiles[0] === tiles[1]) return [tiles[0] + tiles[1]].concat(joined(tiles.slice(2)));
  return [tiles[0]].concat(joined(tiles.slice(1)));
}
function push(a) {
  const tiles = joined(a.filter((tile) => tile !== 0));
  for (let k = tiles.length; k < n; k++) tiles.push(0);
  return tiles;
}
${BY_LINES}`,

    'four copies in which each cell pulls tiles in': `${fourTimes((at, isBackward) => {
      const [cells, beyond] = isBackward
        ? ['let j = n - 1; j > 0; j--', 'let k = j - 1; k >= 0; k--']
        : ['let j = 0; j < n - 1; j++', 'let k = j + 1; k < n; k++'];
      return `
    for (${cells}) {
      for (${beyond}) {
        if (${at('k')} === 0) continue;
        if (${at('j')} === 0) { ${at('j')} = ${at('k')}; ${at('k')} = 0; continue; }
        if (${at('j')} === ${at('k')}) { ${at('j')} *= 2; ${at('k')} = 0; }
        break;
      }
    }`;
    })}${LARGEST_BY_LOOPS}`,

    'a border of walls and a recursive slide': `
function slide(grid, y, x, dy, dx) {
  const tile = grid[y][x], ahead = grid[y + dy][x + dx];
  if (ahead !== 0 && ahead !== tile) return;
  grid[y][x] = 0;
  grid[y + dy][x + dx] = ahead === 0 ? tile : 2 * tile + 1; // An odd tile has merged.
  if (ahead === 0) slide(grid, y + dy, x + dx, dy, dx);
}
function move(b, dir) {
  const grid = [];
  for (let y = 0; y < n + 2; y++) grid.push(new Array(n + 2).fill(-1));
  for (let y = 1; y <= n; y++) for (let x = 1; x <= n; x++) grid[y][x] = b[y - 1][x - 1];
  const [dy, dx] = [[0, -1], [0, 1], [-1, 0], [1, 0]][dir];
  if (dy + dx < 0) {
    for (let y = 1; y <= n; y++) for (let x = 1; x <= n; x++) if (grid[y][x] > 0) slide(grid, y, x, dy, dx);
  } else {
    for (let y = n; y >= 1; y--) for (let x = n; x >= 1; x--) if (grid[y][x] > 0) slide(grid, y, x, dy, dx);
  }
  for (let y = 1; y <= n; y++) for (let x = 1; x <= n; x++) b[y - 1][x - 1] = grid[y][x] - (grid[y][x] % 2);
  return b;
}
${LARGEST_BY_ROWS}`,

    'a sorted list of tiles with coordinates': `
function move(b, dir) {
  const tiles = [], isUpright = dir > 1, sign = dir === 0 || dir === 2 ? 1 : -1;
  for (let y = 0; y < n; y++) {
    for (let x = 0; x < n; x++) {
      if (b[y][x] > 0) tiles.push({ line: isUpright ? x : y, place: isUpright ? y : x, value: b[y][x] });
      b[y][x] = 0;
    }
  }
  tiles.sort((one, other) => one.line - other.line || sign * (one.place - other.place));
  let to = 0;
  for (let k = 0; k < tiles.length; k++) {
    const tile = tiles[k], next = tiles[k + 1];
    if (k === 0 || tiles[k - 1].line !== tile.line) to = sign > 0 ? 0 : n - 1;
    if (next && next.line === tile.line && next.value === tile.value) { tile.value *= 2; k++; }
    if (isUpright) b[to][tile.line] = tile.value;
    else b[tile.line][to] = tile.value;
    to += sign;
  }
  return b;
}
${LARGEST_BY_LOOPS}`,

    'all lines at once, with a height for each': `
function cell(dir, line, depth) {
  if (dir === 0) return [line, depth];
  if (dir === 1) return [line, n - 1 - depth];
  if (dir === 2) return [depth, line];
  return [n - 1 - depth, line];
}
function move(b, dir) {
  const next = b.map(() => new Array(n).fill(0));
  const height = new Array(n).fill(0), waiting = new Array(n).fill(0);
  for (let depth = 0; depth < n; depth++) {
    for (let line = 0; line < n; line++) {
      const [y, x] = cell(dir, line, depth);
      if (b[y][x] === 0) continue;
      if (waiting[line] === b[y][x]) waiting[line] = 0;
      else { waiting[line] = b[y][x]; height[line]++; }
      const [ny, nx] = cell(dir, line, height[line] - 1);
      next[ny][nx] += b[y][x];
    }
  }
  return next;
}
${LARGEST_BY_ROWS}`,

    'merge with the previous tile, then send the zeros to the back': `
function push(a) {
  let previous = -1;
  for (let k = 0; k < n; k++) {
    if (a[k] === 0) continue;
    if (previous !== -1 && a[previous] === a[k]) { a[k] *= 2; a[previous] = 0; previous = -1; }
    else previous = k;
  }
  for (let k = n - 2; k >= 0; k--) {
    if (a[k] === 0) { a.splice(k, 1); a.push(0); }
  }
  return a;
}
${BY_LINES}`,
  },

  heldOut: {
    'compress, merge and compress again': `
function compress(a) {
  const packed = new Array(n).fill(0);
  let size = 0;
  for (let k = 0; k < n; k++) if (a[k] !== 0) packed[size++] = a[k];
  return packed;
}
function push(a) {
  a = compress(a);
  let k = 0;
  while (k < n - 1 && a[k] !== 0) {
    if (a[k] === a[k + 1]) { a[k] = a[k] * 2; a[k + 1] = 0; k += 2; }
    else k += 1;
  }
  return compress(a);
}
${BY_LINES}`,

    'four copies that count the empty cells ahead of a tile': `${fourTimes((at, isBackward) => {
      const [loop, ahead, toward] = isBackward
        ? ['let j = n - 2; j >= 0; j--', 'let k = j + 1; k < n; k++', '+']
        : ['let j = 1; j < n; j++', 'let k = j - 1; k >= 0; k--', '-'];
      return `
    let mergedAt = -1;
    for (${loop}) {
      const tile = ${at('j')};
      if (tile === 0) continue;
      let empty = 0;
      for (${ahead}) if (${at('k')} === 0) empty++;
      const to = j ${toward} empty, hit = to ${toward} 1;
      ${at('j')} = 0;
      if (hit >= 0 && hit < n && hit !== mergedAt && ${at('hit')} === tile) { ${at('hit')} += tile; mergedAt = hit; }
      else ${at('to')} = tile;
    }`;
    })}${LARGEST_BY_LOOPS}`,

    'a start, an end and a step, with rows and columns apart': `
function move(b, dir) {
  const next = Array.from({ length: n }, () => new Array(n).fill(0));
  let start = 0, end = n, delta = 1;
  if (dir === 1 || dir === 3) { start = n - 1; end = -1; delta = -1; }
  for (let i = 0; i < n; i++) {
    let to = start, previous = 0;
    if (dir <= 1) {
      for (let x = start; x !== end; x += delta) {
        if (b[i][x] === 0) continue;
        if (b[i][x] === previous) { next[i][to - delta] = previous * 2; previous = 0; }
        else { previous = b[i][x]; next[i][to] = previous; to += delta; }
      }
    } else {
      for (let y = start; y !== end; y += delta) {
        if (b[y][i] === 0) continue;
        if (b[y][i] === previous) { next[to - delta][i] = previous * 2; previous = 0; }
        else { previous = b[y][i]; next[to][i] = previous; to += delta; }
      }
    }
  }
  return next;
}
${LARGEST_BY_ROWS}`,

    'a deque for each line, popped from either end': `
function move(b, dir) {
  const isRow = dir < 2, isFront = dir % 2 === 0;
  for (let i = 0; i < n; i++) {
    const deque = [], result = [];
    for (let j = 0; j < n; j++) {
      const tile = isRow ? b[i][j] : b[j][i];
      if (tile !== 0) deque.push(tile);
    }
    while (deque.length > 1) {
      if (isFront) result.push(deque[0] === deque[1] ? deque.shift() + deque.shift() : deque.shift());
      else result.unshift(deque.at(-1) === deque.at(-2) ? deque.pop() + deque.pop() : deque.pop());
    }
    const zeros = new Array(n - result.length - deque.length).fill(0);
    const line = isFront ? result.concat(deque, zeros) : zeros.concat(deque, result);
    for (let j = 0; j < n; j++) {
      if (isRow) b[i][j] = line[j];
      else b[j][i] = line[j];
    }
  }
  return b;
}
${LARGEST_BY_LOOPS}`,

    'flip the board and lift blocks that know if they merged': `
function up(b) {
  for (let x = 0; x < n; x++) {
    const blocks = [];
    for (let y = 0; y < n; y++) {
      if (b[y][x] <= 0) continue;
      const last = blocks[blocks.length - 1];
      if (blocks.length === 0 || last.merged || last.value !== b[y][x]) blocks.push({ value: b[y][x], merged: false });
      else { last.value *= 2; last.merged = true; }
      b[y][x] = 0;
    }
    for (let y = 0; y < blocks.length; y++) b[y][x] = blocks[y].value;
  }
  return b;
}
const flip = (b) => b.map((_, y) => b[n - 1 - y]);
const zip = (b) => b[0].map((_, x) => b.map((row) => row[x]));
function move(b, dir) {
  if (dir === 0) return zip(up(zip(b)));
  if (dir === 1) return zip(flip(up(flip(zip(b)))));
  if (dir === 2) return up(b);
  return flip(up(flip(b)));
}
${LARGEST_BY_ROWS}`,
  },
};
