import { numbersIn } from '../../base/numbers.ts';
import { quote } from '../../base/text.ts';
import { MAX_GAME_SIDE, MIN_GAME_SIDE } from '../../game/history.ts';
import { MAX_SIDE } from '../../rules/board.ts';
import type { BoardProblem } from '../../rules/board-error.ts';
import type { ScreenTexts } from '../en/index.ts';

const { whole } = numbersIn('ko');

export const scrubber: ScreenTexts['scrubber'] = {
  start: '처음으로',
  previous: '이전 수',
  play: '재생',
  pause: '일시 정지',
  next: '다음 수',
  end: '끝으로',
  position: '수',
  realTime: '실제 속도',
  speed: '속도',
};

export const size: ScreenTexts['size'] = { rows: '행', columns: '열' };

export const newGame: ScreenTexts['newGame'] = {
  title: '보드 고르기',
  position: '또는 보드 붙여넣기',
  positionNote:
    '숫자 행, CSV, 배열, 16진수 코드, 2048verse 보드 링크를 읽습니다. 도움을 사용한 게임으로 기록됩니다.',
  wrongSize: ({ rows, columns }) =>
    `이 보드는 ${rows}×${columns}입니다. 게임은 한 변이 ${MIN_GAME_SIDE}~${MAX_GAME_SIDE}칸이어야 합니다.`,
  kept: '하던 게임은 기록에 남습니다.',
  start: '시작',
  question: '새 게임을 시작할까요?',
  pressAgain: 'R을 한 번 더 누르면 시작합니다.',
  notKept: '하던 게임은 저장되지 않고 있어 사라집니다.',
  decline: '계속하기',
};

export const share: ScreenTexts['share'] = {
  title: '공유',
  analysis: '분석',
  analysisNote: '지금 보는 장면과 시도해 본 수를 담습니다.',
  replay: '다시 보기',
  replayNote: '이 게임의 모든 수를 볼 수 있습니다.',
  position: '현재 보드',
  positionNote: '지금 이 보드에서 이어서 플레이합니다.',
  fileNote:
    '이 게임의 링크는 메신저로 보내기에 너무 깁니다. 파일로 보내면 기록 화면의 가져오기로 열 수 있습니다.',
  sendFile: '파일로 보내기',
  saveFile: '파일로 저장',
  sameTiles: '같은 타일로 플레이',
  sameTilesNote: '같은 시작, 같은 운. 누가 더 멀리 갈까요?',
};

export const copy: ScreenTexts['copy'] = {
  copy: '복사',
  copied: '복사됨',
  byHand: '선택되었습니다. Ctrl+C를 누르거나 길게 눌러 복사하세요.',
};

export const help: ScreenTexts['help'] = {
  rules:
    '한 번 움직이면 모든 타일이 끝까지 밀립니다. 같은 타일 둘이 만나면 하나로 합쳐지며, 한 수에 한 번만 합쳐집니다. 그다음 새 타일이 나옵니다. 2048을 만들면 승리합니다.',
  example: '2 2 4 8을 왼쪽으로 밀면 4 4 8이 됩니다.',
  move: '이동',
  swipe: '또는 밀기, 드래그',
  undo: '되돌리기',
  redo: '다시 하기',
  hint: '힌트',
  read: '칸 읽기',
  readHow: '보드에서 누른 뒤 방향키',
  saved:
    '모든 수는 이 기기에 저장됩니다. 되돌리기, 힌트, 자동 플레이를 쓴 게임은 도움을 사용한 게임으로, 최고 점수를 따로 기록합니다.',
  licences: '오픈 소스 라이선스',
};

export const boardError: ScreenTexts['boardError'] = ({ problem, place }) =>
  `${place ? `${place.line}번째 줄: ` : ''}${describe(problem)}`;

function describe(problem: BoardProblem): string {
  switch (problem.kind) {
    case 'empty':
      return '보드가 없습니다. "2 2 0 4"처럼 타일을 한 줄씩 적어 주세요.';
    case 'too-long':
      return '보드 하나의 한도인 1 MB를 넘습니다.';
    case 'too-many':
      return `수, 단어, 괄호가 ${whole(problem.most)}개를 넘습니다. 보드의 한 변은 최대 ${MAX_SIDE}칸입니다.`;
    case 'not-text':
      return '읽을 수 있는 인코딩의 텍스트 파일이 아닙니다. UTF-8 일반 텍스트나 CSV로 저장해 주세요.';
    case 'not-rows':
      return '보드는 [[2,2],[0,4]]처럼 숫자 행의 배열이어야 합니다.';
    case 'bad-size':
      return `첫 줄에 혼자 있는 수는 보드 크기이며 1부터 ${MAX_SIDE}까지여야 합니다: ${quote(problem.text)}`;
    case 'too-large':
      return `보드가 ${problem.rows}×${problem.columns}입니다. 한 변은 최대 ${MAX_SIDE}칸입니다.`;
    case 'bad-tile':
      return `${problem.row}행 ${problem.column}열의 ${quote(problem.text)}은(는) 타일이 아닙니다. 2 이상의 2의 거듭제곱을, 빈칸은 0을 쓰세요.`;
    case 'exponents':
      return `${problem.row}행 ${problem.column}열의 ${quote(problem.text)}은(는) 타일이 아닙니다. 지수로 적은 보드 같습니다. 1은 2, 2는 4, 3은 8처럼 타일 값으로 적어 주세요.`;
    case 'huge-tile':
      return `${problem.row}행 ${problem.column}열의 ${quote(problem.text)}은(는) 가장 큰 타일인 2^30보다 큽니다. 더 큰 타일은 모든 타일의 합이 2^40 이하일 때만 읽습니다.`;
    case 'uneven-row':
      return `${problem.row}행은 ${problem.expected}칸이어야 하는데 ${problem.found}칸입니다.`;
    case 'missing-rows':
      return `크기가 ${problem.size}이면 ${problem.size}행이 필요한데 ${problem.found}행에서 끝났습니다.`;
    case 'missing-cells':
      return `크기가 ${problem.size}이면 수 ${problem.size ** 2}개가 필요한데 ${problem.found}개에서 끝났습니다.`;
    case 'board-per-line':
      return `${problem.rows}개의 줄이 각각 정사각형 보드일 수 있습니다. 보드를 하나씩 넣거나, 한 보드의 행이라면 윗줄에 크기 "${problem.rows} ${problem.columns}"을(를) 적어 주세요.`;
    case 'size-or-row':
      return `"${problem.rows} ${problem.columns}"이(가) 보드 크기인지 첫 행인지 알 수 없습니다. 크기라면 지우고, 행이라면 윗줄에 크기 "${problem.rows + 1} ${problem.columns}"을(를) 적어 주세요.`;
    case 'title-or-row':
      return `${quote(problem.text)}이(가) 제목인지 행인지 알 수 없습니다. 제목이라면 앞에 "#"을 붙이고, 행이라면 숫자로 쓰고 빈칸은 0으로 적어 주세요.`;
    case 'extra':
      return `보드가 끝난 뒤에 남는 값이 있습니다: ${quote(problem.text)}`;
    case 'unbalanced':
      return `괄호 ${quote(problem.text)}의 짝이 없습니다. 내용이 잘리지 않았나요?`;
    case 'bad-code':
      return `16진수 보드 코드는 16자리인데 ${problem.digits}자리입니다.`;
    case 'bad-position':
      return `2048verse 포지션 코드는 8자, 9자, 12자 또는 16자인데 ${problem.characters}자입니다. 다른 크기의 보드는 숫자 행으로 적어 주세요.`;
    case 'bad-state':
      return '저장된 게임의 "cells"가 온전한 정사각형이 아닙니다. 내용이 잘리지 않았나요?';
  }
}

export const badLink: ScreenTexts['badLink'] = {
  damaged: '링크가 잘렸거나 변경되어 열 수 없습니다. 하던 게임은 그대로입니다.',
  newer: '더 새로운 버전의 Tilefold에서 만든 링크입니다. 하던 게임은 그대로입니다.',
};

export const settings: ScreenTexts['settings'] = {
  language: '언어',
  theme: '테마',
  animation: '애니메이션',
  timer: '타이머',
  timerNote: '큰 타일마다 걸린 시간을 최고 기록과 비교합니다. 꺼 두어도 시간은 기록됩니다.',
  choices: {
    system: '시스템',
    light: '밝게',
    dark: '어둡게',
    classic: '클래식',
    off: '끄기',
    on: '켜기',
    fast: '빠르게',
    normal: '보통',
  },
};
