import { numbersIn } from '../../base/numbers.ts';
import type { ScreenTexts } from '../en/index.ts';

const { whole } = numbersIn('ko');

export const puzzles: ScreenTexts['puzzles'] = {
  title: '퍼즐',
  intro: '가장 적은 수로 목표 타일을 만드세요. 새 타일은 나오지 않으며, 최소 수는 솔버가 증명했습니다.',
  goal: (target, moves) => `${moves}수에 ${target} 만들기`,
  daily: '데일리 퍼즐',
  dailyNote: '오늘은 모두가 같은 퍼즐을 풉니다.',
  streak: (days) => `${whole(days)}일 연속`,
  playDaily: '풀러 가기',
  seeResult: '결과 보기',
  course: '규칙 배우기',
  lesson: (number) => `${number}단계`,
  shared: '공유된 퍼즐',
  done: '해결',
  solvedCount: (count) => `${whole(count)}개 해결`,
  levels: { easy: '쉬움', medium: '보통', hard: '어려움', expert: '전문가' },
  levelNotes: {
    easy: '3수. 길이 여럿입니다.',
    medium: '4~5수. 줄을 맞춰 보세요.',
    hard: '6수. 눈앞의 합치기는 함정입니다.',
    expert: '7~8수. 길은 하나뿐입니다.',
  },
  lessons: {
    slide: ['밀기', '밀거나 방향키를 누르세요. 타일은 끝까지 밀리고, 같은 타일끼리 합쳐집니다.'],
    'line-up': ['줄 맞추기', '같은 행이나 열에 있어야 만납니다. 벽을 이용해 줄을 맞추세요.'],
    once: ['한 수에 한 번', '방금 합쳐진 타일은 다음 수가 되어야 다시 합쳐집니다.'],
    'which-pair': ['어느 쌍일까', '같은 타일이 셋이면 미는 쪽의 둘이 합쳐집니다.'],
    blocker: ['장애물', '다른 타일이 사이에 있으면 만나지 못합니다. 돌아갈 길을 찾으세요.'],
    patience: ['기다리기', '먼저 눈에 띄는 합치기가 늘 정답은 아닙니다.'],
  },
  movesLeft: '남은 수',
  restart: '처음부터',
  hint: '힌트',
  thinking: '생각하는 중…',
  instructions: '새 타일은 나오지 않습니다.',
  tryMove: (direction, arrow) => `힌트: ${direction} ${arrow}`,
  outOfReach: (target, undo) => `여기서는 ${target} 타일을 만들 수 없습니다. ${undo}수 되돌리세요.`,
  impossible: (target) => `이 수 안에는 ${target} 타일을 만들 수 없습니다.`,
  outOfMoves: '남은 수가 없습니다. 되돌리거나 처음부터 하세요.',
  solved: '해결!',
  tally: (retries, hints) =>
    `${retries ? `${retries}번 되돌림` : '한 번에 성공'}, ${hints ? `힌트 ${hints}번` : '힌트 없음'}`,
  next: '다음 퍼즐',
  skip: '이 퍼즐 건너뛰기',
  nextLesson: '다음 단계',
  more: '다른 퍼즐',
  shareResult: '결과 공유',
  result: '결과',
  resultNote: '정답은 드러나지 않습니다.',
  link: '링크',
  linkNote: '이 퍼즐을 처음부터 풉니다.',
  failed: '솔버를 불러오지 못했습니다.',
  badProgress:
    '일부 퍼즐 기록이 손상되었거나 더 새로운 버전의 것입니다. 데이터는 보관되며 기록 화면의 내보내기에 포함됩니다.',
};
