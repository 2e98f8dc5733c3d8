// The routes of the Train tab. `puzzles/…` is another name for `train/…`.
import type { JSX } from 'preact';
import { STRATEGY_LESSON_NAMES } from '../../drills/strategy-course.ts';
import { PuzzleOrHub, SharedPuzzle } from '../puzzles/Puzzles.tsx';
import type { RouteProps } from '../session/session.ts';
import { lazy } from '../ui/lazy.tsx';
import { route } from '../ui/router.ts';
import { Hub } from './Hub.tsx';
import { readEndgame } from './routes.ts';

const exercises = () => import('./exercises.tsx');
const DrillsScreen = lazy(exercises, 'DrillsScreen');
const Lesson = lazy(exercises, 'Lesson');
const Position = lazy(exercises, 'Position');
const EndgameRun = lazy(exercises, 'EndgameRun');
const FormationPage = lazy(exercises, 'FormationPage');

export function TrainScreen({ session, argument }: RouteProps): JSX.Element {
  const hub = <Hub session={session} />;
  if (route.value.name === 'puzzle') return <SharedPuzzle session={session} argument={argument} hub={hub} />;
  const [section, detail = '', ...rest] = argument.split('/');
  if (section === 'position' || section === 'practice')
    return <Position key={argument} session={session} code={detail} target={Number(rest[0])} />;
  if (section === 'drills') return <DrillsScreen key={detail} session={session} which={detail} />;
  const lesson = STRATEGY_LESSON_NAMES.find((name) => `strategy/${name}` === argument);
  if (lesson) return <Lesson key={lesson} session={session} name={lesson} />;
  const place = section === 'endgame' && readEndgame([detail, ...rest]);
  if (!place) return <PuzzleOrHub session={session} argument={argument} hub={hub} />;
  const { formation, endgame, isRun } = place;
  if (endgame && isRun) return <EndgameRun key={argument} session={session} endgame={endgame} />;
  return <FormationPage key={detail} session={session} formation={formation} chosen={endgame} />;
}
