import { numbersIn } from '../../base/numbers.ts';
import type { ScreenTexts } from '../en/index.ts';

const { whole } = numbersIn('ko');

export const practice: ScreenTexts['practice'] = {
  question: '어느 쪽으로 밀까요?',
  right: '정답입니다!',
  wrong: '더 좋은 수가 있습니다',
  avoided: (reason) => `함정을 피했습니다. ${reason}`,
  allAlike: '여기서는 뚜렷하게 나쁜 수가 없습니다.',
  chanceOf: (tile) => `${tile} 달성 확률:`,
  tryAgain: '다시 풀기',
  playOut: '이어서 두기',
  backToQuestion: '문제로 돌아가기',
  done: '마치기',

  practice: '연습',
  practiceNote: '게임 후반부터 몇 번이든 연습하세요. 기록에는 남지 않습니다.',
  startAt: (tile) => `${tile}부터 연습`,
  fromHere: '여기서부터 연습',
  make: (tile) => `${tile} 만들기`,
  last: (moves) => `${moves}수 버티기`,
  lastNote: (moves, tile, { bottom, right }) =>
    `${moves}수를 버틴 뒤 ${tile} 타일이 ${right ? '오른쪽' : '왼쪽'} ${bottom ? '아래' : '위'} 구석에 있으면 성공입니다.`,
  freshTiles: '매번 다른 타일이 나오며, 기록에는 남지 않습니다.',
  reached: '성공',
  tally: (reached, tries) => `${whole(reached)} / ${whole(tries)}`,
  soFar: (reached, tries) => `${whole(tries)}번 중 ${whole(reached)}번 성공`,
  results: { reached: '성공!', stuck: '더 둘 수 없습니다', 'off-corner': '구석을 벗어났습니다' },
  again: '한 번 더',
  startOver: '처음부터',

  drills: '복습 문제',
  drill: '복습',
  drillOf: (place, count) => `복습 ${place} / ${count}`,
  drillNote: '승부가 갈렸던 장면입니다. 좋은 수를 찾아보세요.',
  whereFrom: '내 게임을 복기하면 승부처가 복습 문제가 됩니다.',
  dueCount: (count) => `오늘 다시 풀어 볼 승부처가 ${whole(count)}곳 있습니다.`,
  nextOn: (day) => `오늘 풀 문제는 없습니다. 다음 복습: ${day}`,
  allLearnt: '모두 익혔습니다. 게임을 복기하면 새 문제가 생깁니다.',
  start: '시작',
  allDrills: '전체 보기',
  nextDrill: '다음 문제',
  toward: (tile) => `목표 ${tile}`,
  dueNow: '오늘 복습',
  dueOn: (day) => `${day} 복습`,
  learnt: '익힘',
  remove: (place) => `${place}번 문제 삭제`,
  removeTitle: (place) => `${place}번 문제를 삭제할까요?`,
  removeNote: '그 게임을 다시 복기해도 이 문제는 돌아오지 않습니다.',
  removeIt: '삭제',
  keepIt: '남겨 두기',
  removed: '문제를 삭제했습니다.',
  noSuchDrill: '이 기기에 없는 복습 문제입니다.',

  course: '전략 배우기',
  lessons: {
    corner: [
      '구석 지키기',
      '가장 큰 타일은 한 구석에, 그다음 큰 타일은 그 옆에 두세요. 합치기 좋아 보여도 구석을 내주면 대개 손해입니다.',
    ],
    'locked-row': [
      '줄 잠그기',
      '꽉 차고 합칠 것도 없는 줄은 좌우로 밀어도 움직이지 않습니다. 큰 타일이 있는 줄을 흐트러뜨리지 마세요.',
    ],
    'forced-move': [
      '강제된 수',
      '세 줄이 꽉 차고 합칠 것도 없으면 가장 피하고 싶은 수만 남습니다. 다음에도 합칠 것이 남는 쪽을 고르세요.',
    ],
    recovering: [
      '구석 되찾기',
      '작은 타일이 구석을 차지했습니다. 꽉 찬 세로줄이 큰 타일을 붙잡고 있을 때 작은 타일만 빼내고, 구석을 되찾으세요.',
    ],
    'merge-chain': [
      '마지막 연쇄',
      '다음 큰 타일은 줄을 따라 연달아 합쳐야 나옵니다. 연쇄의 첫 타일을 그 짝 바로 옆에 만드세요.',
    ],
  },
  howToRecover:
    '아래로 밀면 2만 빠져나가, 다음에 왼쪽으로 밀어 구석을 되찾을 수 있습니다. 좌우로 밀면 2가 구석에 남습니다.',
};
