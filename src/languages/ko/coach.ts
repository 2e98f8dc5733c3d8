import type { ScreenTexts } from '../en/index.ts';

export const coach: ScreenTexts['coach'] = {
  loading: '코치를 준비하는 중…',
  failed: '코치를 불러오지 못했습니다. 처음 한 번은 인터넷 연결이 필요합니다.',
  retry: '다시 시도',
  comparison: '수 비교',
  best: '최선',
  estimate: '최선(추정)',
  illegal: '불가',
  expected: (points) => `앞으로 약 ${points}점 예상`,
  advice: (direction, estimate) => `힌트${estimate ? '(추정)' : '(정확)'}: ${direction}.`,
  figures: '숫자는 코치가 이어서 얻을 점수 가운데 그 수로 잃는 비율입니다.',
  exactFigures: '정확한 값: 최선으로 둘 때의 평균 점수 가운데 그 수로 잃는 비율입니다.',
  roughFigures: '이 크기에서 숫자는 순위만 나타냅니다. 손해가 작을수록 좋습니다.',
  careful: '주의:',
  risky: '위험',
  speed: '자동 플레이 속도',
  speeds: (perSecond) => (Number.isFinite(perSecond) ? `초당 ${perSecond}수` : '가장 빠르게'),
  estimated: '추정으로 진행',
  exactly: '정확한 값으로 진행',
  autoplaying: '자동 플레이 중입니다. 키를 누르거나 화면을 터치하면 멈춥니다.',
  gameOver: '움직일 수 없습니다.',
};
