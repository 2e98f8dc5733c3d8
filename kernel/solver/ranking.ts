/** The beam's candidates for its next layer, best first: a binary max-heap on their scores. */

@unmanaged
export class Candidate {
  score: i64;
  /** The address of the node that it follows from, or 0 for a first move. */
  parent: usize;
  branch: i32;
}

let heap: usize = 0;
let size: i32 = 0;

function candidateAt(index: i32): Candidate {
  return changetype<Candidate>(heap + index * offsetof<Candidate>());
}

function copy(from: i32, to: i32): void {
  v128.store(changetype<usize>(candidateAt(to)), v128.load(changetype<usize>(candidateAt(from))));
}

export function resetRanking(start: usize): void {
  heap = start;
  size = 0;
}

export function hasCandidates(): bool {
  return size > 0;
}

export function addCandidate(score: i64, parent: usize, branch: i32): void {
  let place = size++;
  for (; place > 0 && candidateAt((place - 1) >> 1).score < score; place = (place - 1) >> 1) {
    copy((place - 1) >> 1, place);
  }
  const candidate = candidateAt(place);
  candidate.score = score;
  candidate.parent = parent;
  candidate.branch = branch;
}

export function bestCandidate(): Candidate {
  return candidateAt(0);
}

export function dropBestCandidate(): void {
  const score = candidateAt(--size).score;
  let place = 0;
  for (let child = 1; child < size; child = 2 * place + 1) {
    if (child + 1 < size && candidateAt(child + 1).score > candidateAt(child).score) child++;
    if (candidateAt(child).score <= score) break;
    copy(child, place);
    place = child;
  }
  copy(size, place);
}
