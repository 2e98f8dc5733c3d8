import { numbersIn } from '../../base/numbers.ts';
import { SURVIVAL_MOVES } from '../../coach/review/ending.ts';
import { countGrades, GRADES, type Grade } from '../../coach/review/grades.ts';
import type { Reason } from '../../coach/review/reasons.ts';
import { type Loss, shownChance, shownShare } from '../../coach/review/sentences.ts';
import type { Direction } from '../../rules/direction.ts';
import type { ScreenTexts } from '../en/index.ts';

const { whole, percent } = numbersIn('ko');

const TOWARD = { L: '왼쪽으로', R: '오른쪽으로', U: '위로', D: '아래로' };
const EDGES = { top: '맨 윗줄', bottom: '맨 아랫줄', left: '맨 왼쪽 줄', right: '맨 오른쪽 줄' };

const GRADE_NAMES = {
  best: '최선의 수',
  good: '좋은 수',
  inaccuracy: '부정확한 수',
  mistake: '실수',
  blunder: '큰 실수',
  forced: '유일한 수',
};

const oneTimeIn = (count: number): string => (count === 1 ? '반드시' : `${count}번 중 1번은`);
const ifMoved = (direction: Direction): string => `${TOWARD[direction]} 밀면`;

function share(value: number): string {
  const shown = shownShare(value);
  return Math.abs(shown - value) < 0.005 ? percent(shown) : `거의 ${percent(Math.round(value))}`;
}

function describeGrades(grades: readonly Grade[]): string {
  const counts = countGrades(grades);
  return GRADES.filter((grade) => counts[grade] > 0)
    .map((grade) => `${GRADE_NAMES[grade]} ${whole(counts[grade])}번`)
    .join(', ');
}

function describeReason(reason: Reason, worse: Direction, better: Direction): string {
  const [move, other] = [ifMoved(worse), ifMoved(better)];
  switch (reason.kind) {
    case 'risks-dead-board': {
      const when =
        reason.moves === 1 ? '새 타일로 게임이 끝날' : `최선을 다해도 새 타일 ${reason.moves}개 안에 막힐`;
      return `${move} ${when} 확률이 ${share(reason.risk)}입니다. ${other} ${share(reason.otherRisk)}입니다.`;
    }
    case 'leaves-corner': {
      const then = reason.blocker
        ? `${reason.blocker} 타일이 그 자리를 차지합니다`
        : `${oneTimeIn(reason.emptyCells)} 그 자리에 새 타일이 나옵니다`;
      return `${move} ${reason.tile} 타일이 구석에서 빠지고, ${then}.`;
    }
    case 'misses-recovery':
      return `${other} ${reason.tile} 타일이 구석으로 돌아가지만, ${move} 구석 밖에 남습니다.`;
    case 'allows-forced-move':
      return `${move} ${share(reason.risk)}의 확률로, ${reason.tile} 타일을 구석에서 빼는 수만 남습니다.`;
    case 'misses-merge-chain':
      if (reason.isLinedUp)
        return `${other} 다음 수에 ${reason.moves === 1 ? `${reason.tile / 2} 타일 둘을` : `${reason.tile}까지 ${reason.moves}번 연달아`} 합칠 수 있게 되지만, ${move} 그렇지 않습니다.`;
      return reason.moves === 1
        ? `${other} ${reason.tile / 2} 타일 둘이 바로 합쳐지지만, ${move} 둘이 떨어집니다.`
        : `${other} ${reason.tile}까지 ${reason.moves}번 연달아 합칠 수 있지만, ${move} 그 연쇄가 끊깁니다.`;
    case 'unlocks-row':
      return reason.tile
        ? `${move} ${reason.tile} 타일이 ${EDGES[reason.edge]}에서 빠져, 그 자리에 작은 타일이 들어갈 수 있습니다.`
        : `${move} ${EDGES[reason.edge]}에 빈칸이 생겨 줄이 풀립니다. ${other} 꽉 찬 채로 남습니다.`;
    case 'buries-tile':
      return reason.tile
        ? `${move} ${reason.tile} 타일이 ${reason.wall} 이상의 타일 사이에 묻힙니다.`
        : `${move} ${reason.wall} 이상의 타일 사이에 빈칸이 생기고, ${oneTimeIn(reason.emptyCells)} 새 타일이 거기에 묻힙니다.`;
  }
}

export const review: ScreenTexts['review'] = {
  title: '복기',
  working: '의심스러운 수를 끝까지 두어 보는 중…',
  solving: '이 크기의 모든 국면을 푸는 중입니다. 처음 한 번만 합니다…',
  cancel: '취소',
  summary: ({ score, moveCount, largestTile, turningPoints, ending }) => [
    `${whole(moveCount)}수 만에 ${whole(score)}점을 얻었고, 가장 큰 타일은 ${largestTile}입니다.`,
    `승부처가 ${turningPoints.length}곳 있습니다.`,
    ...(ending ? [review.ending(ending)] : []),
  ],
  unit: { chance: '다음 큰 타일을 만들 확률', points: '앞으로 얻을 점수' },
  mistake: (reason, worse, better) =>
    reason
      ? describeReason(reason, worse, better)
      : `${TOWARD[worse]} 미는 것보다 ${TOWARD[better]} 미는 편이 낫습니다.`,
  chances: (goal, better, worse) =>
    `${goal} 달성 확률: ${share(shownChance(better))} → ${share(shownChance(worse))}.`,
  ending({ played, best, survival, cause }) {
    const lasts = (move: Direction, chance: number): string =>
      `${TOWARD[move]} 민 뒤 최선을 다하면 ${SURVIVAL_MOVES}수를 더 버틸 확률이 ${share(chance)}`;
    if (cause === 'tiles')
      return `타일 운 때문에 끝났습니다. ${lasts(played, survival.played)}였지만, 새 타일이 나빴습니다.`;
    const what = survival.played < 0.5 ? '한 수 때문에' : '불필요한 모험 때문에';
    return `${what} 끝났습니다. ${lasts(played, survival.played)}이고, ${ifMoved(best)} ${share(survival.best)}입니다.`;
  },
  unluckyTile({ number, tile, goal, before, after }) {
    const change = goal
      ? `다음 ${goal} 타일을 만들 정확한 확률이 ${share(before)}에서 ${share(after)}로`
      : `앞으로 얻을 점수가 ${whole(before)}점에서 ${whole(after)}점으로`;
    return `${whole(number)}번째 수 뒤에 나온 ${tile} 타일 때문에 ${change} 떨어졌습니다.`;
  },
  loss(lost) {
    const loss = { basis: 'play-outs', ...lost } as Loss;
    if ('points' in loss) {
      const { points, survival } = loss;
      return survival
        ? `${SURVIVAL_MOVES}수를 더 버틸 확률: ${share(survival.better)} → ${share(survival.played)}.`
        : `앞으로 얻을 점수: ${whole(points.better)} → ${whole(points.played)}.`;
    }
    const { basis, goal, chance } = loss;
    if (basis === 'play-outs') return review.chances(goal, chance.better, chance.played);
    return `다음 ${goal} 타일을 만들 정확한 확률: ${share(chance.better)} → ${share(chance.played)}.`;
  },
  noMistake: {
    'play-outs': '뚜렷한 실수가 없습니다. 다음 큰 타일을 만들 확률을 크게 떨어뜨린 수를 찾지 못했습니다.',
    exact: '실수가 없습니다. 최종 기대 점수를 2% 이상 잃은 수가 없습니다.',
    estimate: '뚜렷한 실수가 없습니다. 앞으로 얻을 점수를 크게 떨어뜨린 수를 찾지 못했습니다.',
  },
  meanings: {
    'play-outs': '확률은 같은 구석을 쓰는 비슷한 실력의 플레이어를 기준으로 합니다.',
    endgame: '정확한 확률은 그 타일 이상의 타일을 제자리에 둔 채 최선으로 둘 때의 값입니다.',
    exact: '앞으로 얻을 점수는 최선으로 둘 때의 정확한 평균입니다.',
    estimate: '짚은 수는 코치가 추정으로 골랐습니다. 버틸 확률은 최선으로 둘 때의 정확한 값입니다.',
  },
  onlyEndgames: '16384를 만든 뒤에는 종반만 평가합니다.',
  exactGrading: (grades, { givenUp, fromTiles }) =>
    `모든 수를 정확한 값으로 평가했습니다: ${describeGrades(grades)}. 둔 수로 ${whole(givenUp)}점을 잃었고, 타일 운은 평균보다 ${whole(Math.abs(fromTiles))}점 ${fromTiles < 0 ? '나빴' : '좋았'}습니다.`,
  endgameGrades: (grades) =>
    `종반의 ${whole(grades.length)}수를 정확한 확률로 평가했습니다: ${describeGrades(grades)}.`,
  grades: GRADE_NAMES,
  estimated: '이 복기는 추정치입니다.',
  offer: '정확한 복기 받기…',
  offerTitle: '3×3의 정확한 복기',
  notWeighed: '16384를 만든 뒤의 수는 평가하지 않습니다.',
  found: (count) => `승부처가 ${count}곳 있습니다. 위의 화살표로 이동하세요.`,
  turningPoint: (place, count) => (count === 1 ? '승부처' : `승부처 ${place} / ${count}`),
  howItEnded: '끝난 이유',
  lastChance: '여기가 마지막 기회였습니다.',
  endedHere: {
    move: '마지막 기회였고, 이 수 때문에 게임이 끝났습니다.',
    tiles: '마지막 기회였고, 타일 운 때문에 게임이 끝났습니다.',
  },
  move: (number) => `${whole(number)}번째 수`,
  end: '마지막 보드',
  previous: '이전 승부처',
  next: '다음 승부처',
  played: (direction) => `둔 수: ${direction}`,
  better: (direction) => `더 좋은 수: ${direction}`,
  watch: '이어지는 진행 보기',
  stop: '그만 보기',
  watchNote: '둔 수 쪽은 실제 진행이고, 더 좋은 수 쪽은 다른 타일로 신중하게 둔 진행입니다.',
  chart: '빈칸 수',
  chartSummary: (tiles) => `게임 동안의 빈칸 수. 큰 타일: ${tiles}.`,
  madeAt: (tile, move) => `${whole(move)}번째 수에 ${tile}`,
};
