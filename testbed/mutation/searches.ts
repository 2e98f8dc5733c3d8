/**
 * The half of a solution that searches, in the styles that students use. Each source defines `solve(start)`. It sees
 * `LIMIT`, `move(b, dir)`, `largest(b)`, `total(b)`, `count(b)` of the tiles, and a `key(b)` that tells boards apart.
 */
import type { Sources } from './operators.ts';

/** These try every path, which is too slow for ten moves. */
export const EXHAUSTIVE_SEARCHES: Sources = {
  chosenBy: {
    'recursion to the leaves': `
function solve(start) {
  let best = 0;
  function go(b, depth) {
    if (depth === LIMIT) { best = Math.max(best, largest(b)); return; }
    for (let dir = 0; dir < 4; dir++) go(move(b, dir), depth + 1);
  }
  go(start, 0);
  return best;
}`,

    'counting in base 4': `
function solve(start) {
  let best = 0;
  for (let code = 0; code < 1 << (2 * LIMIT); code++) {
    let b = start, rest = code;
    for (let i = 0; i < LIMIT; i++) { b = move(b, rest % 4); rest = rest >> 2; }
    if (largest(b) > best) best = largest(b);
  }
  return best;
}`,

    'listing the paths first': `
function solve(start) {
  const path = [];
  let best = 2;
  function choose(depth) {
    if (depth >= LIMIT) {
      let b = start;
      for (let i = 0; i < path.length; i++) b = move(b, path[i]);
      best = Math.max(best, largest(b));
      return;
    }
    for (let dir = 0; dir <= 3; dir++) { path.push(dir); choose(depth + 1); path.pop(); }
  }
  choose(0);
  return best;
}`,

    'an odometer of directions': `
function solve(start) {
  const dirs = new Array(LIMIT).fill(0);
  let best = 0, place = 0;
  while (place >= 0) {
    let b = start;
    for (let i = 0; i < LIMIT; i++) b = move(b, dirs[i]);
    best = Math.max(best, largest(b));
    for (place = LIMIT - 1; place >= 0 && dirs[place] === 3; place--) dirs[place] = 0;
    if (place >= 0) dirs[place]++;
  }
  return best;
}`,

    'four calls written out': `
function solve(start) {
  function go(b, turn) {
    if (turn > LIMIT) return largest(b);
    const left = go(move(b, 0), turn + 1);
    const right = go(move(b, 1), turn + 1);
    const up = go(move(b, 2), turn + 1);
    const down = go(move(b, 3), turn + 1);
    return Math.max(Math.max(left, right), Math.max(up, down));
  }
  return go(start, 1);
}`,
  },

  heldOut: {
    'a queue of every board with its number of moves': `
function solve(start) {
  const queue = [{ board: start, moves: 0 }];
  let best = 0, front = 0;
  while (front !== queue.length) {
    const now = queue[front++];
    if (now.moves === LIMIT) {
      if (best < largest(now.board)) best = largest(now.board);
      continue;
    }
    for (let dir = 0; dir < 4; dir++) queue.push({ board: move(now.board, dir), moves: now.moves + 1 });
  }
  return best;
}`,
  },
};

export const PRUNED_SEARCHES: Sources = {
  chosenBy: {
    'breadth first, with a visited set': `
function solve(start) {
  const queue = [[start, 0]], seen = new Set([key(start)]);
  let best = 0;
  for (let head = 0; head < queue.length; head++) {
    const [b, depth] = queue[head];
    best = Math.max(best, largest(b));
    if (depth === LIMIT) continue;
    for (let dir = 0; dir < 4; dir++) {
      const next = move(b, dir);
      if (seen.has(key(next))) continue;
      seen.add(key(next));
      queue.push([next, depth + 1]);
    }
  }
  return best;
}`,

    'depth first, remembering depths': `
function solve(start) {
  const seenAt = new Map();
  let best = 0;
  function go(b, depth) {
    if (seenAt.has(key(b)) && seenAt.get(key(b)) <= depth) return;
    seenAt.set(key(b), depth);
    if (largest(b) > best) best = largest(b);
    if (depth >= LIMIT || best * 2 > total(start)) return;
    for (let dir = 0; dir < 4; dir++) go(move(b, dir), depth + 1);
  }
  go(start, 0);
  return best;
}`,

    'a doubling for each move left': `
function solve(start) {
  let best = 0;
  function go(b, depth, last, before, idle, flat) {
    const top = largest(b);
    best = Math.max(best, top);
    if (depth === LIMIT || top << (LIMIT - depth) <= best) return;
    if (idle >= LIMIT || flat >= LIMIT) return;
    for (let dir = 0; dir < 4; dir++) {
      const next = move(b, dir);
      if (key(next) === key(b)) continue;
      go(next, depth + 1, dir, last, count(next) < count(b) ? 0 : idle + 1, largest(next) > top ? 0 : flat + 1);
    }
  }
  go(start, 0, -1, -1, 0, 0);
  return best;
}`,

    'the tile that each depth needs': `
function solve(start) {
  const needed = new Array(LIMIT + 1).fill(0);
  let best = largest(start);
  function go(b, depth) {
    let top = largest(b);
    if (top <= needed[depth]) return;
    if (top > best) best = top;
    if (depth === LIMIT) {
      for (let d = LIMIT; d > 0; d--) { needed[d] = top; top = top / 2; }
      return;
    }
    for (let dir = 0; dir < 4; dir++) {
      const next = move(b, dir);
      if (key(next) !== key(b)) go(next, depth + 1);
    }
  }
  go(start, 0);
  return best;
}`,

    'an explicit stack': `
function solve(start) {
  const stack = [[start, LIMIT]], seen = new Set();
  let best = largest(start);
  while (stack.length > 0) {
    const [b, left] = stack.pop();
    if (left < 1 || largest(b) * 2 ** left < best * 2) continue;
    for (let dir = 0; dir < 4; dir++) {
      const next = move(b, dir), state = key(next) * 16 + left;
      if (seen.has(state)) continue;
      seen.add(state);
      if (best < largest(next)) best = largest(next);
      stack.push([next, left - 1]);
    }
  }
  return best;
}`,

    'a function with a memo': `
function solve(start) {
  const memo = new Map();
  let ceiling = 1;
  while (ceiling * 2 <= total(start)) ceiling *= 2;
  function value(b, depth) {
    if (depth + 1 > LIMIT || count(b) < 2) return largest(b);
    const state = key(b) * 16 + depth;
    if (memo.has(state)) return memo.get(state);
    let best = largest(b);
    for (let dir = 0; dir < 4; dir++) {
      best = Math.max(best, value(move(b, dir), depth + 1));
      if (best >= ceiling || best >= largest(b) << (LIMIT - depth)) break;
    }
    memo.set(state, best);
    return best;
  }
  return value(start, 0);
}`,

    'layer by layer': `
function solve(start) {
  let layer = [start], best = largest(start);
  for (let depth = 0; depth < LIMIT; depth++) {
    const found = new Map();
    for (const b of layer) {
      let reach = largest(b);
      for (let d = depth; d < LIMIT; d++) reach += reach;
      if (reach <= best) continue;
      for (let dir = 0; dir < 4; dir++) {
        const next = move(b, dir);
        if (key(next) !== key(b)) found.set(key(next), next);
        best = Math.max(best, largest(next));
      }
    }
    layer = [...found.values()];
  }
  return best;
}`,

    'one target after another, leaving an axis where nothing merged': `
function solve(start) {
  function reaches(b, target, depth, last, merged) {
    if (largest(b) >= target) return true;
    if (depth === LIMIT || largest(b) < target >> (LIMIT - depth)) return false;
    for (let dir = 0; dir < 4; dir++) {
      if (!merged && dir >> 1 === last >> 1) continue;
      const next = move(b, dir);
      if (reaches(next, target, depth + 1, dir, count(next) !== count(b))) return true;
    }
    return false;
  }
  let best = largest(start);
  while (best * 2 <= total(start) && reaches(start, best * 2, 0, -1, true)) best *= 2;
  return best;
}`,

    'the most promising move first': `
function solve(start) {
  let best = largest(start);
  function go(b, left) {
    if (left === 0) return;
    const children = [];
    for (let dir = 0; dir < 4; dir++) if (key(move(b, dir)) !== key(b)) children.push(move(b, dir));
    children.sort((one, other) => largest(other) - largest(one));
    for (let i = 0; i < children.length; i++) {
      best = Math.max(best, largest(children[i]));
      if (largest(children[i]) * (1 << (left - 1)) > best) go(children[i], left - 1);
    }
  }
  go(start, LIMIT);
  return best;
}`,

    'a set for each depth, and no repeat of a move that merged nothing': `
function solve(start) {
  const tried = [];
  for (let depth = 0; depth <= LIMIT; depth++) tried.push(new Set());
  function go(b, depth, last, best) {
    if (best < largest(b)) best = largest(b);
    if (depth >= LIMIT || tried[depth].has(key(b))) return best;
    tried[depth].add(key(b));
    for (let dir = 0; dir < 4; dir++) {
      if (best >> (LIMIT - depth) >= largest(b)) break;
      const next = move(b, dir);
      if (dir === last && count(next) === count(b)) continue;
      best = go(next, depth + 1, dir, best);
    }
    return best;
  }
  return go(start, 0, -1, 0);
}`,

    'a queue that is emptied level by level': `
function solve(start) {
  const queue = [start], seen = new Set();
  let best = largest(start), head = 0;
  for (let left = LIMIT; left > 0 && head < queue.length; left--) {
    for (let size = queue.length - head; size > 0; size--) {
      const b = queue[head++];
      if (Math.min(total(b), largest(b) << left) < 2 * best) continue;
      for (let dir = 0; dir < 4; dir++) {
        const next = move(b, dir);
        if (largest(next) > best) best = largest(next);
        if (!seen.has(key(next))) { seen.add(key(next)); queue.push(next); }
      }
    }
  }
  return best;
}`,

    'one more move at a time': `
function solve(start) {
  function doubles(b, tile, left, failed) {
    if (largest(b) > tile) return true;
    if (largest(b) * 2 ** left <= tile || failed.get(key(b)) >= left) return false;
    for (let dir = 0; dir < 4; dir++) if (doubles(move(b, dir), tile, left - 1, failed)) return true;
    failed.set(key(b), left);
    return false;
  }
  let best = largest(start);
  for (let moves = 1; moves <= LIMIT; moves++) if (doubles(start, best, moves, new Map())) best *= 2;
  return best;
}`,

    'a priority queue of buckets': `
function solve(start) {
  const buckets = new Map([[largest(start) << LIMIT, [[start, 0]]]]), depthOf = new Map();
  let best = largest(start);
  for (let bound = best << LIMIT; bound > best; bound /= 2) {
    const bucket = buckets.get(bound) || [];
    while (bucket.length > 0 && bound > best) {
      const [b, depth] = bucket.pop();
      for (let dir = 0; dir < 4; dir++) {
        const next = move(b, dir), reach = largest(next) << (LIMIT - depth - 1);
        if (largest(next) > best) best = largest(next);
        if (reach <= best || depthOf.get(key(next)) <= depth + 1) continue;
        depthOf.set(key(next), depth + 1);
        if (!buckets.has(reach)) buckets.set(reach, []);
        buckets.get(reach).push([next, depth + 1]);
      }
    }
  }
  return best;
}`,

    'a greedy game, then backtracking on one shared board': `
function solve(start) {
  let board = start;
  for (let turn = 0; turn < LIMIT; turn++) {
    const options = [0, 1, 2, 3].map((dir) => move(board, dir));
    board = options.reduce((one, other) => (count(other) < count(one) ? other : one));
  }
  let best = largest(board);
  const path = [];
  function go(depth) {
    if (largest(board) > best) best = largest(board);
    if (depth === LIMIT || largest(board) * 2 ** (LIMIT - depth) <= best) return;
    const saved = board;
    path.push(key(saved));
    for (let dir = 0; dir < 4; dir++) {
      board = move(saved, dir);
      if (!path.includes(key(board))) go(depth + 1);
    }
    path.pop();
  }
  board = start;
  go(0);
  return best;
}`,

    'binary search on the number of doublings': `
function solve(start) {
  function can(b, depth, goal, visits) {
    if (largest(b) >= goal) return true;
    if (largest(b) << (LIMIT - depth) < goal) return false;
    const depths = visits.get(key(b)) || 0;
    if (depths & (1 << depth)) return false;
    visits.set(key(b), depths | (1 << depth));
    for (let dir = 0; dir < 4; dir++) if (can(move(b, dir), depth + 1, goal, visits)) return true;
    return false;
  }
  let low = 0, high = LIMIT;
  while (low < high) {
    const middle = (low + high + 1) >> 1, goal = largest(start) << middle;
    if (goal <= total(start) && can(start, 0, goal, new Map())) low = middle;
    else high = middle - 1;
  }
  return largest(start) << low;
}`,

    'distinct boards at half way, then depth first from each': `
function solve(start) {
  const half = Math.floor(LIMIT / 2), middles = new Map();
  let best = largest(start);
  function gather(b, depth) {
    if (depth === half) middles.set(key(b), b);
    else for (let dir = 0; dir < 4; dir++) gather(move(b, dir), depth + 1);
  }
  function finish(b, depth, last, merged) {
    best = Math.max(best, largest(b));
    if (depth >= LIMIT || best >= largest(b) * (1 << (LIMIT - depth))) return;
    for (let dir = 0; dir < 4; dir++) {
      if (dir === last && !merged) continue;
      const next = move(b, dir);
      if (key(next) !== key(b)) finish(next, depth + 1, dir, count(next) < count(b));
    }
  }
  gather(start, 0);
  const boards = [...middles.values()].sort((one, other) => count(one) - count(other));
  for (let i = 0; i < boards.length && 2 * best <= total(start); i++) finish(boards[i], half, -1, true);
  return best;
}`,
  },

  heldOut: {
    'the best tile seen at each depth': `
function solve(start) {
  const bestAt = new Array(LIMIT + 1).fill(0);
  function go(b, depth) {
    const top = largest(b);
    for (let d = depth; d <= LIMIT; d++) if (bestAt[d] < top) bestAt[d] = top;
    if (depth === LIMIT) return;
    for (let dir = 0; dir < 4; dir++) {
      const next = move(b, dir);
      if (key(next) === key(b)) continue;
      if (largest(next) * 2 ** (LIMIT - depth - 1) > bestAt[LIMIT]) go(next, depth + 1);
    }
  }
  go(start, 0);
  return bestAt[LIMIT];
}`,

    'a flag that ends the search at the highest possible tile': `
function solve(start) {
  let goal = largest(start), best = 0, found = false;
  for (let i = 0; i < LIMIT && goal * 2 <= total(start); i++) goal *= 2;
  function go(b, depth, last) {
    if (largest(b) > best) best = largest(b);
    if (best === goal) found = true;
    if (found || depth >= LIMIT) return;
    if (largest(b) << (LIMIT - depth) <= best) return;
    for (let dir = 0; dir < 4; dir++) {
      const next = move(b, dir);
      if (dir === last && count(next) === count(b)) continue;
      if (key(next) !== key(b)) go(next, depth + 1, dir);
      if (found) break;
    }
  }
  go(start, 0, -1);
  return best;
}`,

    'backtracking without recursion, with a board for each depth': `
function solve(start) {
  const boards = [start], tried = [0];
  let best = largest(start), depth = 0;
  while (depth >= 0) {
    const b = boards[depth];
    if (depth === LIMIT || tried[depth] === 4 || largest(b) * (1 << (LIMIT - depth)) <= best) {
      depth--;
      continue;
    }
    const next = move(b, tried[depth]);
    tried[depth]++;
    if (key(next) === key(b)) continue;
    best = Math.max(best, largest(next));
    depth++;
    boards[depth] = next;
    tried[depth] = 0;
  }
  return best;
}`,

    'two lists in turn, skipping a twin of an earlier move': `
function solve(start) {
  let current = [start], best = largest(start);
  for (let turn = 1; turn <= LIMIT; turn++) {
    const waiting = [];
    while (current.length > 0) {
      const b = current.pop(), made = [key(b)];
      for (let dir = 0; dir < 4; dir++) {
        const next = move(b, dir);
        if (made.includes(key(next))) continue;
        made.push(key(next));
        waiting.push(next);
        if (best < largest(next)) best = largest(next);
      }
    }
    if (2 * best > total(start)) break;
    current = waiting.filter((b) => largest(b) << (LIMIT - turn) > best);
  }
  return best;
}`,
  },
};
