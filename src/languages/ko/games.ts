import { numbersIn } from '../../base/numbers.ts';
import type { ScreenTexts } from '../en/index.ts';

const { whole } = numbersIn('ko');

export const games: ScreenTexts['games'] = {
  export: '내보내기',
  import: '가져오기',
  empty: '아직 기록이 없습니다. 플레이한 게임은 모두 이 기기에 보관됩니다.',
  unavailable: '저장된 게임을 열 수 없습니다. 지금 하는 게임은 내보낼 수 있습니다.',
  failed: '브라우저의 저장 공간을 쓸 수 없어 처리하지 못했습니다.',
  playNow: '플레이하러 가기',
  size: '보드 크기',
  allSizes: '모든 크기',
  played: '게임 수',
  wins: '승리',
  meanScore: '평균 점수',
  largestTile: '가장 큰 타일',
  bests: '최고 점수',
  unassisted: '도움 없이',
  assisted: '도움 사용',
  chart: '점수 변화',
  chartSummary: (count, best) =>
    `게임 ${whole(count)}판의 점수를 오래된 순서로 보여 줍니다. 최고 ${whole(best)}점.`,
  list: '모든 게임',
  points: (score) => `${whole(score)}점`,
  moves: (count) => `${whole(count)}수`,
  states: { current: '플레이 중', open: '진행 중', over: '종료' },
  won: '승리',
  resume: '이어 하기',
  replay: '다시 보기',
  delete: '삭제',
  deleted: (count) => `게임 ${whole(count)}판을 삭제했습니다.`,
  undo: '실행 취소',
  more: (count) => `더 보기 (${whole(count)})`,
  unreadable: (count) =>
    `이 버전에서 읽을 수 없는 게임이 ${whole(count)}판 있습니다. 데이터는 보관되며 내보내기에 포함됩니다.`,
  imported: (added, known) =>
    `게임 ${whole(added)}판을 가져왔습니다.${known ? ` ${whole(known)}판은 이미 있습니다.` : ''}`,
  importedPuzzles: (count) => `퍼즐 ${whole(count)}개의 기록을 합쳤습니다.`,
  importedDrills: (count) => `복습 문제 ${whole(count)}개를 합쳤습니다.`,
  unreadableDrills: '이 버전에서 읽을 수 없는 복습 문제가 있습니다. 데이터는 보관되며 내보내기에 포함됩니다.',
  refused: (count, place, why) =>
    `게임 ${whole(count)}판은 가져오지 못했습니다. 파일의 ${place}번째 게임: ${why}.`,
  badFile: (name, why) => `${name} 파일을 가져오지 못했습니다: ${why}. 바뀐 것은 없습니다.`,
  tooLarge: '100 MB를 넘습니다',
  why: (reason) =>
    reason === 'newer'
      ? '더 새로운 버전의 Tilefold에서 저장했습니다'
      : '손상되었거나 Tilefold 데이터가 아닙니다',
  missing: '이 기기에 저장되지 않은 게임입니다.',
  playFromHere: '여기서부터 플레이',
  keep: '내 기록에 추가',
  kept: '기록에 추가했습니다.',
  move: '수',
  mayBeEvicted: '브라우저가 저장 공간을 정리하면서 기록을 지울 수 있습니다. 파일로 내보내 두면 안전합니다.',
};
