import { numbersIn } from '../../base/numbers.ts';
import { MAX_GAME_SIDE, MIN_GAME_SIDE } from '../../game/history.ts';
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
  meanScore: '평균 점수',
  largestTile: '가장 큰 타일',
  bests: '최고 점수',
  unassisted: '도움 없이',
  assisted: '도움 사용',
  progress: (size) => `${size} 성장 기록`,
  progressNote: '도움 없이 끝낸 게임 기준',
  progressSize: '성장 기록을 볼 보드 크기',
  noProgress: '도움 없이 한 판을 끝내거나 가져온 게임을 내 게임으로 표시하면 성장 기록이 표시됩니다.',
  made: '만든 타일',
  lastGames: (count) => `최근 ${count}판`,
  gamesBefore: (count) => `그 전 ${count}판`,
  bestTime: '최단 시간',
  commonest: '가장 잦은 승부처:',
  kinds: {
    'risks-dead-board': '보드가 막힐 위험을 무릅씀',
    'leaves-corner': '가장 큰 타일을 구석에서 뺌',
    'misses-recovery': '가장 큰 타일을 구석으로 되돌리지 않음',
    'allows-forced-move': '원치 않는 수만 남게 둠',
    'misses-merge-chain': '연쇄 합치기를 놓침',
    'unlocks-row': '큰 타일이 놓인 줄을 풂',
    'buries-tile': '작은 타일을 가둠',
    'blocks-corner': '가장 큰 타일이 구석으로 갈 길을 막음',
    'parts-tiles': '붙어 있어야 할 타일을 떼어 놓음',
    'crowds-board': '빈칸을 줄임',
  },
  timesInReviews: (count, reviews) => `복기한 ${whole(reviews)}판에서 ${whole(count)}번`,
  chartSummary: (count, best) =>
    `게임 ${whole(count)}판의 점수를 오래된 순서로 보여 줍니다. 최고 ${whole(best)}점.`,
  list: '모든 게임',
  origin: '게임 출처',
  anyOrigin: '모든 출처',
  playedHere: '직접 한 게임',
  points: (score) => `${whole(score)}점`,
  moves: (count) => `${whole(count)}수`,
  states: { current: '플레이 중', open: '진행 중', over: '종료' },
  won: '승리',
  daily: '데일리 게임',
  isImported: '가져온 게임',
  isBranch: '가져온 게임 기반',
  mine: '도움 없이 한 내 게임',
  allMine: '내 게임으로 표시',
  resume: '이어 하기',
  open: '열기',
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
  importedRuns: (count) => `훈련 기록 ${whole(count)}개를 합쳤습니다.`,
  unreadableRuns: '이 버전에서 읽을 수 없는 훈련 기록이 있습니다. 데이터는 보관되며 내보내기에 포함됩니다.',
  unreadableDrills: '이 버전에서 읽을 수 없는 복습 문제가 있습니다. 데이터는 보관되며 내보내기에 포함됩니다.',
  tooDeep: (count, levels) =>
    `${whole(levels)}단계보다 깊이 중첩된 항목 ${whole(count)}개는 가져오지 않았습니다.`,
  refused: (count, place, why) =>
    `게임 ${whole(count)}판은 가져오지 못했습니다. 파일의 ${place}번째 게임: ${why}.`,
  pasteOrDrop: '리플레이·공유 링크 붙여넣기·끌어 놓기',
  notImported: (name, place, why) =>
    `${name ? `${name} 파일` : '입력한 내용'}${place ? `의 ${place}번째 리플레이를` : '을'} 가져오지 못했습니다: ${why}.`,
  faults: {
    tooLarge: '500 MB를 넘습니다',
    cannotOpen: '열 수 없습니다. 폴더라면 안에 든 파일을 끌어다 놓으세요',
    foreign: 'Tilefold에서 내보낸 파일이나 다시 보기 링크도, 2048verse 리플레이도 아닙니다',
  },
  replayFault({ kind, move }) {
    const place = move > 0 ? `${whole(move)}번째 수에서` : '첫 수 전에';
    return {
      'not-replay': '2048verse 리플레이가 아닙니다',
      'other-format':
        'Tilefold가 읽지 못하는 2048-next 형식("REPLAY_v…")입니다. 그 사이트에서 "replay_"로 시작하는 2048verse 형식으로 내보내세요',
      'bad-size': `보드의 한 변은 ${MIN_GAME_SIDE}~${MAX_GAME_SIDE}칸이어야 합니다`,
      cut: `${place} 끊겨 있습니다`,
      'bad-character': `${place} 올 수 없는 문자가 나옵니다`,
      'bad-move': `${place} 규칙에 어긋납니다. 그 방향으로는 움직일 타일이 없습니다`,
      'bad-tile': `${place} 규칙에 어긋납니다. 새 타일은 빈칸에 놓이는 2나 4여야 합니다`,
    }[kind];
  },
  importPart: (moves) => `처음 ${whole(moves)}수만 가져오기`,
  why: (reason) => (reason === 'newer' ? '더 새로운 버전의 Tilefold에서 저장했습니다' : '손상되었습니다'),
  missing: '이 기기에 저장되지 않은 게임입니다.',
  kept: '기록에 추가했습니다.',
  saveReplay: '2048verse 리플레이로 저장',
  mayBeEvicted: '브라우저가 저장 공간을 정리하면서 기록을 지울 수 있습니다. 파일로 내보내 두면 안전합니다.',
};
