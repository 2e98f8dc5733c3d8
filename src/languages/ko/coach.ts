import type { ScreenTexts } from '../en/index.ts';

export const coach: ScreenTexts['coach'] = {
  loading: '코치를 준비하는 중…',
  failed: '코치를 불러오지 못했습니다. 처음 한 번은 인터넷 연결이 필요합니다.',
  retry: '다시 시도',
  comparison: '수 비교',
  best: '최선',
  safe: '안전',
  risky: '위험',
  rank: (place) => `${place}위`,
  illegal: '불가',
  advice: (direction, estimate) => `힌트${estimate ? '(추정)' : '(정확)'}: ${direction}.`,
  forced: '둘 수 있는 수가 하나뿐입니다.',
  unsure: '이 보드에서는 코치가 확신하지 못해 순위만 매깁니다.',
  allSafe: '어느 수든 안전합니다.',
  safeButForPulls: (moves, tile) =>
    `${moves.join(', ')} 방향으로 밀면 ${tile} 타일이 구석을 벗어납니다. 코치는 수습할 수 있지만 쉽지 않습니다.`,
  close: (goal, chance) =>
    `차이가 거의 없습니다. 어느 수 뒤에도 코치가 ${goal} 타일을 만들 확률은 약 ${chance}입니다.`,
  chances: (goal) => `숫자는 그 수를 둔 뒤 코치가 ${goal} 타일을 만들 확률입니다.`,
  points: '숫자는 코치가 이어서 얻을 점수 가운데 그 수로 잃는 비율입니다.',
  exactPoints: '정확한 값: 최선으로 둘 때의 평균 점수 가운데 그 수로 잃는 비율입니다.',
  played: {
    forced: (move) => `둘 수 있는 수는 ${move}뿐이었습니다.`,
    best: (move) => `둔 수는 ${move}, 최선의 수입니다.`,
    preferred: (move) => `둔 수는 ${move}, 코치가 고른 수와 같습니다.`,
    notPreferred: (move, best) => `둔 수는 ${move}, 코치가 고른 수는 ${best}입니다.`,
    asGood: (move, best) => `둔 수는 ${move}, 최선인 ${best} 방향과 거의 같습니다.`,
    lostPoints: (move, best, share) =>
      `${move} 방향으로 두어 앞으로 얻을 점수의 ${share}를 잃었습니다. 최선은 ${best}입니다.`,
    lostChance: (move, best, goal, chance, bestChance) =>
      `${move} 방향으로 두어 ${goal} 달성 확률이 ${bestChance}에서 ${chance}로 떨어졌습니다. 최선은 ${best}입니다.`,
  },
  speed: '자동 플레이 속도',
  speeds: (perSecond) => (Number.isFinite(perSecond) ? `초당 ${perSecond}수` : '가장 빠르게'),
  estimated: '추정으로 진행',
  exactly: '정확한 값으로 진행',
  autoplaying: '자동 플레이 중입니다. 키를 누르거나 화면을 터치하면 멈춥니다.',
  gameOver: '움직일 수 없습니다.',
};
