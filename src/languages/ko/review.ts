import { numbersIn } from '../../base/numbers.ts';
import { SURVIVAL_MOVES } from '../../coach/review/ending.ts';
import type { Reason } from '../../coach/review/reasons.ts';
import {
  kindOfDrop,
  kindOfEnding,
  shownChance,
  shownShare,
  summaryIn,
} from '../../coach/review/sentences.ts';
import type { Difference } from '../../drills/exercise.ts';
import { feedbackIn } from '../../drills/sentences.ts';
import type { Direction } from '../../rules/direction.ts';
import type { ScreenTexts } from '../en/index.ts';

const numbers = numbersIn('ko');
const { whole, percent } = numbers;

const TOWARD = { L: '왼쪽으로', R: '오른쪽으로', U: '위로', D: '아래로' };
const EDGES = { top: '맨 윗줄', bottom: '맨 아랫줄', left: '맨 왼쪽 줄', right: '맨 오른쪽 줄' };

const oneTimeIn = (count: number): string => (count === 1 ? '반드시' : `${count}번 중 1번은`);
const ifMoved = (direction: Direction): string => `${TOWARD[direction]} 밀면`;
const pairOf = ({ tile, other }: { tile: number; other: number }): string =>
  tile === other ? `${tile} 타일 둘` : `${tile} 타일과 ${other} 타일`;

function share(value: number): string {
  const shown = shownShare(value);
  return Math.abs(shown - value) < 0.005 ? percent(shown) : `거의 ${percent(Math.round(value))}`;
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
    case 'misses-merge-chain': {
      const { tile, moves, chance, otherChance } = reason;
      if (moves === 1) return `${other} ${tile / 2} 타일 둘이 바로 합쳐지지만, ${move} 그렇지 않습니다.`;
      const within = moves === 2 ? '다음 수에' : `${moves - 1}수 안에`;
      return `${other} ${within} ${tile} 타일을 만들 수 있는 확률이 ${share(otherChance)}입니다. ${move} ${share(chance)}입니다.`;
    }
    case 'parts-tiles':
      return `${other} ${pairOf(reason)}이 나란히 놓이지만, ${move} 서로 떨어져 있게 됩니다.`;
    case 'blocks-corner':
      return `${other} 다음 수에 ${reason.tile} 타일을 구석에 넣을 수 있는 확률이 ${share(reason.otherChance)}입니다. ${move} ${share(reason.chance)}입니다.`;
    case 'crowds-board':
      return `${move} 빈칸이 ${reason.emptyCells}개 남지만, ${other} 더 많이 합쳐져 ${reason.otherEmptyCells}개가 남습니다.`;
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

function describeMistake(reason: Reason | undefined, worse: Direction, better: Direction): string {
  return reason
    ? describeReason(reason, worse, better)
    : `${TOWARD[worse]} 미는 것보다 ${TOWARD[better]} 미는 편이 낫습니다.`;
}

function describeFault(reason: Difference | undefined, worse: Direction, better: Direction): string {
  if (reason?.kind === 'breaks-formation')
    return `${ifMoved(worse)} 제자리에 있어야 할 ${reason.tile} 타일이 움직입니다.`;
  if (reason?.kind === 'risks-formation')
    return `${ifMoved(worse)} 새 타일 때문에 큰 타일을 움직여야 할 확률이 ${share(reason.risk)}입니다. ${ifMoved(better)} ${share(reason.otherRisk)}입니다.`;
  return describeMistake(reason, worse, better);
}

function describeMerit(reason: Difference, good: Direction, over: Direction): string {
  const move = ifMoved(good);
  switch (reason.kind) {
    case 'breaks-formation':
      return `${move} 큰 타일들이 제자리를 지킵니다.`;
    case 'risks-formation':
      return `${move} 더 안전합니다. 새 타일이 나와도 큰 타일을 움직이지 않아도 될 확률이 ${share(1 - reason.otherRisk)}이고, ${ifMoved(over)} ${share(1 - reason.risk)}입니다.`;
    case 'risks-dead-board': {
      const when = reason.moves === 1 ? '새 타일이 나온 뒤에도' : `새 타일 ${reason.moves}개가 나올 때까지`;
      return `${move} 더 안전합니다. ${when} 버틸 확률이 ${share(1 - reason.otherRisk)}이고, ${ifMoved(over)} ${share(1 - reason.risk)}입니다.`;
    }
    case 'leaves-corner':
      return `${move} ${reason.tile} 타일이 구석을 지킵니다.`;
    case 'misses-recovery':
      return `${move} ${reason.tile} 타일이 구석으로 돌아갑니다.`;
    case 'allows-forced-move':
      return `${move} 새 타일 때문에 ${reason.tile} 타일을 구석에서 빼야 할 위험이 줄어듭니다.`;
    case 'misses-merge-chain': {
      const { tile, moves, otherChance } = reason;
      if (moves === 1) return `${move} ${tile / 2} 타일 둘이 바로 합쳐집니다.`;
      const within = moves === 2 ? '다음 수에' : `${moves - 1}수 안에`;
      return `${move} ${within} ${tile} 타일을 만들 수 있는 확률이 ${share(otherChance)}입니다.`;
    }
    case 'parts-tiles':
      return `${move} ${pairOf(reason)}이 나란히 놓입니다.`;
    case 'blocks-corner':
      return `${move} 다음 수에 ${reason.tile} 타일을 구석에 넣을 수 있는 확률이 ${share(reason.otherChance)}입니다.`;
    case 'crowds-board':
      return `${move} 더 많이 합쳐져 빈칸이 ${reason.otherEmptyCells}개 남습니다.`;
    case 'unlocks-row':
      return reason.tile
        ? `${move} ${reason.tile} 타일이 ${EDGES[reason.edge]}에 그대로 남습니다.`
        : `${move} ${EDGES[reason.edge]}이 꽉 찬 채로 고정됩니다.`;
    case 'buries-tile':
      return `${move} 큰 타일 사이에 갇히는 작은 타일과 빈칸이 더 적습니다.`;
  }
}

const feedback = feedbackIn({
  numbers,
  correct: '정답입니다.',
  wrong: (better) => `실수입니다. ${TOWARD[better]} 미는 편이 낫습니다.`,
  mistake: describeFault,
  merit: describeMerit,
  plainly: {
    forced: '둘 수 있는 유일한 수입니다.',
    hopeless: '이제는 어느 수에도 가망이 없습니다.',
    alike: '여기서는 뚜렷이 나쁜 수가 없습니다.',
    best: '이보다 나은 수는 없습니다.',
    nearBest: '최선의 수와 거의 차이가 없습니다.',
  },
  bestMove: '최선의 수입니다.',
  gaveUp: (lost) => `최선의 수에 비해 ${lost}를 잃었습니다.`,
  unit(unit) {
    if (unit.kind === 'chance') return `${unit.goal} 달성 확률`;
    if (unit.kind === 'survival') return `${unit.moves}수를 더 버틸 확률`;
    return unit.kind === 'points' ? '앞으로 얻을 점수' : '수의 순위';
  },
  heading: (unit, estimate) => `${unit} (${estimate ? '추정값' : '정확한 값'})`,
});

const nthMove = (number: number): string => `${whole(number)}번째 수`;

export const review: ScreenTexts['review'] = {
  ...feedback,
  summary: summaryIn({
    result: ({ moveCount, largestTile }) =>
      `${whole(moveCount)}수를 두어 ${largestTile} 타일까지 만들었습니다.`,
    worst(point, count) {
      const which = `${count === 1 ? '유일한 승부처는' : `승부처 ${count}곳 중 가장 큰 곳은`} ${nthMove(point.number)}`;
      if ('points' in point)
        return `${which}로, ${whole(point.points.better - point.points.played)}점을 잃었습니다.`;
      const { better, played } = point.chance;
      if (kindOfDrop(point.chance) !== 'figures') return `${which}입니다.`;
      return `${which}로, 이 실력에서 ${point.goal} 달성 확률이 ${share(shownChance(better))}에서 ${share(shownChance(played))}로 떨어졌습니다.`;
    },
    noMistake: ({ estimate }) =>
      estimate
        ? '다음 큰 타일을 만들 확률을 크게 떨어뜨린 수는 찾지 못했습니다.'
        : '최종 기대 점수를 2% 이상 잃은 수가 없습니다.',
    ended: (kind, number) =>
      ({
        move: `${nthMove(number)} 때문에 끝났습니다.`,
        risk: `${nthMove(number)}의 불필요한 모험 때문에 끝났습니다.`,
        tiles: `${nthMove(number)} 뒤에 나온 나쁜 타일 때문에 끝났습니다.`,
        room: `${nthMove(number)} 뒤로는 자리가 모자랐습니다.`,
      })[kind],
  }),
  unit: { chance: '다음 큰 타일을 만들 확률', points: '앞으로 얻을 점수' },
  mistake: describeMistake,
  chances: (goal, better, worse) =>
    `${goal} 달성 확률: ${share(shownChance(better))} → ${share(shownChance(worse))}.`,
  loss(loss) {
    if ('points' in loss)
      return `앞으로 얻을 점수: ${whole(loss.points.better)} → ${whole(loss.points.played)}.`;
    const { goal, chance } = loss;
    const kind = kindOfDrop(chance);
    if (kind === 'figures') return review.chances(goal, chance.better, chance.played);
    if (kind === 'none') return `${goal} 달성 확률은 거의 또는 전혀 줄지 않았습니다.`;
    return `${goal} 달성 확률은 원래 낮았고, 이 수로 그중 ${share(Math.min(1 - chance.played / chance.better, 0.999))}를 잃었습니다.`;
  },
  ending(ending) {
    const { number, played, best, survival } = ending;
    const kind = kindOfEnding(ending);
    if (kind === 'room')
      return `자리가 모자라 끝났습니다. ${nthMove(number)} 뒤로는 최선을 다해도 ${SURVIVAL_MOVES}수를 더 버티기 어려웠습니다.`;
    const lasts = `${TOWARD[played]} 민 뒤 최선을 다하면 ${SURVIVAL_MOVES}수를 더 버틸 확률이 ${share(survival.played)}`;
    if (kind === 'tiles') {
      const safer =
        best === played
          ? ''
          : ` ${ifMoved(best)} 더 안전했지만(${share(survival.best)}) 뚜렷한 이득은 없었습니다.`;
      return `타일 운 때문에 끝났습니다. ${lasts}였지만, 새 타일이 나빴습니다.${safer}`;
    }
    const what = kind === 'move' ? '한 수 때문에' : '불필요한 모험 때문에';
    return `${what} 끝났습니다. ${lasts}이고, ${ifMoved(best)} ${share(survival.best)}입니다.`;
  },
  unluckyTile({ number, tile, goal, before, after }) {
    const change = goal
      ? `${goal} 달성 확률이 ${percent(before)}에서 ${percent(after)}로`
      : `앞으로 얻을 점수가 ${whole(before)}점에서 ${whole(after)}점으로`;
    return `${nthMove(number)} 뒤에 나온 ${tile} 타일 때문에 ${change} 떨어졌습니다.`;
  },
};
