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
  advice: (direction, estimate) => `힌트${estimate ? '(추정)' : ''}: ${direction}.`,
  speed: '자동 플레이 속도',
  speeds: (perSecond) => (perSecond ? `초당 ${perSecond}수` : '가장 빠르게'),
  estimated: '추정으로 진행',
  autoplaying: '자동 플레이 중입니다. 키를 누르거나 화면을 터치하면 멈춥니다.',
  askNote: '새 타일이 나오는 게임에 대한 코치의 조언입니다.',
  estimateNote: '이 크기에서는 추정치일 뿐입니다.',
  gameOver: '움직일 수 없습니다.',
};
