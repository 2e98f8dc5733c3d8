import { numbersIn } from '../../base/numbers.ts';
import type { ScreenTexts } from '../en/index.ts';

const { whole } = numbersIn('ko');

const points = (value: number): string => whole(Math.abs(value));

export const review: ScreenTexts['review'] = {
  title: '복기',
  working: '코치가 게임을 살펴보는 중…',
  accuracy: '정확도',
  luck: '운',
  verdicts: { lucky: '좋음', unlucky: '나쁨', ordinary: '보통' },
  balance: (cost, luck) =>
    `게임 전체에서 둔 수로 잃고 되찾지 못한 전망은 ${points(cost)}점, 새 타일로 ${luck < 0 ? '잃은' : '얻은'} 전망은 ${points(luck)}점입니다.`,
  grades: {
    best: '최선',
    good: '좋은 수',
    inaccuracy: '부정확',
    mistake: '실수',
    blunder: '큰 실수',
    forced: '외길',
  },
  outlook: '전망',
  outlookNote: '코치가 이어서 둘 때 기대되는 최종 점수입니다. 점은 손해가 가장 컸던 수입니다.',
  chartSummary: (first, last) => `전망은 ${points(first)}점에서 ${points(last)}점으로 바뀝니다.`,
  move: (number) => `${whole(number)}번째 수`,
  end: '마지막 보드',
  played: (direction) => `둔 수: ${direction}.`,
  better: (direction) => `더 좋은 수: ${direction}.`,
  tileLuck: (luck) => `새 타일의 운:  ${luck < 0 ? '−' : '+'}${points(luck)}점.`,
  tryAgain: '여기서 다시 두기',
  costliest: '손해가 가장 컸던 수',
  flawless: '크게 손해 본 수가 없습니다.',
  provisional: '아직 초반이라 이 정확도는 큰 의미가 없습니다.',
};
