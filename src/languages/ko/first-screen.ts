import { numbersIn } from '../../base/numbers.ts';
import type { Catalogue } from '../en/index.ts';

const { whole } = numbersIn('ko');

export const shell: Catalogue['shell'] = {
  play: '플레이',
  analysis: '분석',
  train: '훈련',
  solver: '솔버',
  games: '기록',
  screens: '화면',
  help: '게임 방법',
  close: '닫기',
  dismiss: '알림 닫기',
  reload: '새로고침',
  settings: '설정',
  daily: '데일리',
  updateReady: '새 버전이 있습니다.',
  loadFailed: '이 화면을 불러오지 못했습니다. 게임은 남아 있습니다.',
  unknownLink: '이 버전에서는 열 수 없는 링크입니다.',
  badSave: {
    damaged: '저장된 게임이 손상되어 열 수 없습니다. 데이터는 남아 있고, 기록 화면에서 내보낼 수 있습니다.',
    newer: '새 버전에서 저장한 게임이라 열 수 없습니다. 데이터는 남아 있습니다.',
  },
  storageFailed: '저장 공간이 가득 찼거나 차단되어 게임이 저장되지 않습니다. 계속 플레이할 수 있습니다.',
  storageSlow: '저장된 게임을 여는 중입니다. 그동안 플레이할 수 있습니다.',
  storageNewer: '새 버전에서 저장한 기록은 남아 있습니다. 여기서 둔 수는 저장되지 않습니다.',
  directions: { L: '왼쪽', R: '오른쪽', U: '위', D: '아래' },
};

export const board: Catalogue['board'] = {
  board: (rows, columns) => `보드, ${rows}행 ${columns}열`,
  reading: 'Enter를 누르면 방향키로 칸을 읽을 수 있고, Escape를 누르면 돌아옵니다.',
  cell: (tile, row, column) => `${tile || '빈칸'}, ${row}행 ${column}열`,
  merged: (cells) => `합쳐진 타일 ${cells}.`,
  spawned: (cell) => `새 타일 ${cell}.`,
  blocked: '움직일 타일이 없습니다.',
  score: (score) => `점수 ${whole(score)}.`,
};

export const play: Catalogue['play'] = {
  title: '2048 플레이',
  score: '점수',
  best: '최고 점수',
  bestAssisted: '최고 점수 (도움 사용)',
  time: '시간',
  undo: '되돌리기',
  redo: '다시 하기',
  undone: '한 수 되돌렸습니다.',
  share: '공유',
  hint: '힌트',
  autoplay: '자동',
  newGame: '새 게임',
  changeBoard: (size) => `${size}: 크기 바꾸기 또는 보드 붙여넣기`,
  firstHint: '밀거나 방향키를 눌러 같은 타일을 합치고 2048을 만드세요.',
  progress: (moves) => `${whole(moves)}수`,
  daily: (day) => `데일리 게임 ${day}`,
  won: '승리!',
  over: '게임 종료',
  keepGoing: '이어서 4096을 만드세요.',
  noMoves: '더 움직일 수 없습니다.',
  started: '새 게임입니다.',
  kept: '이전 게임은 기록에 남아 있습니다.',
  resume: '이어 하기',
  deleted: '이 게임은 다른 곳에서 삭제되었습니다.',
  forked: '다른 탭에서도 이 게임이 진행되었습니다. 두 게임 모두 기록에 남아 있습니다.',
};
