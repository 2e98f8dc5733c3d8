// The parts of the play screen that its first frame does without. They are fetched together.

export { DailyDialog } from './DailyDialog.tsx';
export { GameResult } from './GameResult.tsx';
export { MilestoneBanner } from './MilestoneBanner.tsx';
export { SidePanel, Timer } from './progress.tsx';
export { QuestionDialog } from './QuestionDialog.tsx';
