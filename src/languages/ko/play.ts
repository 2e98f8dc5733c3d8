import { numbersIn } from '../../base/numbers.ts';
import type { ScreenTexts } from '../en/index.ts';

const { whole } = numbersIn('ko');

export const assist: ScreenTexts['assist'] = {
  title: '도움을 사용할까요?',
  cost: '이 게임은 도움을 사용한 게임이 됩니다. 최고 점수는 따로 기록되고, 성장 기록에서는 빠집니다.',
  dailyCost: '이 게임은 도움을 사용한 게임이 되고, 데일리 결과에도 그렇게 표시됩니다.',
  accept: { hint: '힌트 보기', autoplay: '자동 시작', undo: '한 수 되돌리기' },
  decline: '도움 없이 계속',
};

export const milestone: ScreenTexts['milestone'] = {
  made: (tile) => `${tile} 달성!`,
  first: (tile) => `첫 ${tile} 달성!`,
  newBest: '최고 점수 경신!',
};

export const result: ScreenTexts['result'] = {
  wonAndOver: '승리! 게임 종료',
  record: '개인 최고 기록!',
  total: (score, moves) => `${whole(moves)}수, 최종 ${whole(score)}점`,
  review: '복기',
  again: '한 판 더',
  daily: '결과',
};

export const clock: ScreenTexts['clock'] = {
  splits: '구간 기록',
  tile: '타일',
  now: '이번',
  best: '최단',
  lead: '차이',
  note: '최단 시간은 이 크기에서 도움 없이 끝낸 게임의 기록입니다.',
};

export const progressSummary: ScreenTexts['progressSummary'] = {
  title: (size) => `${size} 성장 기록`,
  recent: (games) => `도움 없이 끝낸 최근 ${games}판에서 만든 타일`,
  none: (tile) =>
    `도움 없이 ${tile} 타일을 만들고 게임을 끝내면 큰 타일을 얼마나 자주 만드는지 볼 수 있습니다.`,
  before: (share) => `그 이전 게임에서는 ${share}`,
};

const again = '같은 타일로 다시 할 수 있지만, 도움을 사용한 게임이 되고 결과에는 반영되지 않습니다.';

export const daily: ScreenTexts['daily'] = {
  title: '데일리 게임',
  notes: {
    new: '오늘은 모두가 같은 타일을 받습니다. 첫 수를 두거나 힌트를 본 첫 도전만 결과로 남습니다.',
    playing: '오늘의 도전을 진행하고 있습니다.',
    finished: `자정에 새 타일이 나옵니다. ${again}`,
    deleted: `오늘의 첫 도전은 더 이상 저장되어 있지 않습니다. ${again}`,
  },
  play: { new: '데일리 게임 시작', playing: '이어 하기' },
  again: '같은 타일로 다시',
  result: (date) => `${date} 결과`,
  heading: (day) => `Tilefold 데일리 ${day}`,
  figures: (score, tile) => `${whole(score)}점, 가장 큰 타일 ${tile}`,
  length: (moves, time) => `${whole(moves)}수, ${time}`,
  standings: {
    first: '첫 도전, 도움 없음',
    assisted: '도움 사용',
    rehearsed: '다른 게임에서 본 타일',
    unknown: '저장되지 않아 기록에서 제외',
  },
};
