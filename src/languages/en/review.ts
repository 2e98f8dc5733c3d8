import { numbersIn } from '../../base/numbers.ts';

const { whole } = numbersIn('en');

const points = (value: number): string => whole(Math.abs(value));

export const review = {
  title: 'Review',
  working: 'The coach is going through the game…',
  accuracy: 'Accuracy',
  luck: 'Luck',
  verdicts: { lucky: 'Lucky', unlucky: 'Unlucky', ordinary: 'Ordinary' },
  balance: (cost: number, luck: number) =>
    `Over the game, the moves lost ${points(cost)} points of it for good. The new tiles ${luck < 0 ? 'took' : 'added'} ${points(luck)}.`,
  grades: {
    best: 'Best',
    good: 'Good',
    inaccuracy: 'Inaccuracy',
    mistake: 'Mistake',
    blunder: 'Blunder',
    forced: 'Forced',
  },
  outlook: 'Outlook',
  outlookNote: 'The final score to expect if the coach took over. Dots mark the costliest moves.',
  chartSummary: (first: number, last: number) => `The outlook goes from ${points(first)} to ${points(last)}.`,
  move: (number: number) => `Move ${whole(number)}`,
  end: 'The last position',
  played: (direction: string) => `Played: ${direction}.`,
  better: (direction: string) => `Better: ${direction}.`,
  tileLuck: (luck: number) => `Luck of its new tile:  ${luck < 0 ? '−' : '+'}${points(luck)} points.`,
  tryAgain: 'Try again from here',
  costliest: 'The moves that cost most',
  flawless: 'No move gave up much.',
  provisional: 'Little has been at stake so far, so this accuracy says little yet.',
};
