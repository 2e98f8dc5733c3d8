// The page's texts, which follow the language. They are no part of the catalogue, whose index is on the first screen.
import { signal } from '@preact/signals';
import type { JudgeTexts, StatementTexts } from '../../languages/en/index.ts';
import type { JudgePageTexts } from '../../languages/en/judge-page.ts';
import { texts } from '../ui/texts.ts';

export interface Texts {
  readonly page: JudgePageTexts;
  /** The command's, but for those that name its options. */
  readonly judge: JudgeTexts;
  readonly statements: StatementTexts;
}

export const judgeTexts = signal<Texts>();

export async function loadJudgeTexts(): Promise<void> {
  const { language, catalogue } = texts.peek();
  const [{ judgePage }, judge, statements] = await Promise.all([
    import(`../../languages/${language}/judge-page.ts`) as Promise<{ judgePage: JudgePageTexts }>,
    catalogue.judge(),
    catalogue.statements(),
  ]);
  if (language !== texts.peek().language) return;
  const clues: JudgeTexts['clues'] = { ...judge.clues, describe: (clue) => judge.clues.describe(clue, true) };
  judgeTexts.value = { page: judgePage, judge: { ...judge, ...judgePage.report, clues }, statements };
}

/** A row of tiles within a sentence stays on one line. */
export function withWholeRows(sentence: string): string {
  return sentence.replace(/(?<=\d) (?=\d)/g, '\u00a0');
}
