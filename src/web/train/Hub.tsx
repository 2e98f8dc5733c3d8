import type { ComponentChildren, JSX } from 'preact';
import { STRATEGY_LESSON_NAMES, STRATEGY_LESSONS } from '../../drills/strategy-course.ts';
import { type Board, largestTile } from '../../rules/board.ts';
import { FORMATIONS, pictureOf } from '../../trainer/formations.ts';
import { runUnderWay, trendOf } from '../../trainer/trend.ts';
import { useReply } from '../coach/reply.tsx';
import type { Attempts } from '../puzzles/attempts.ts';
import { Badge, PuzzleList } from '../puzzles/PuzzleList.tsx';
import { attemptsOf } from '../puzzles/Puzzles.tsx';
import type { Session } from '../session/session.ts';
import { puzzleText, trainText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import { describeDrills, drillsOf } from './drills.ts';
import { Picture } from './Picture.tsx';
import { endgameRoute, trainingRoute } from './routes.ts';
import { describeFormation, endgameOf, formatRecent, runsOf, titleOf, usualEndgame } from './runs.ts';

/** Boards as a corner player has them soon after making 1024, 4096 and 8192. */
const STARTS: readonly Board[] = [
  [
    [1024, 32, 16, 4],
    [2, 4, 8, 2],
    [0, 0, 2, 0],
    [0, 0, 0, 2],
  ],
  [
    [4096, 64, 32, 8],
    [4, 8, 16, 4],
    [2, 4, 0, 0],
    [0, 0, 2, 0],
  ],
  [
    [8192, 128, 32, 16],
    [2, 4, 16, 8],
    [0, 2, 4, 2],
    [0, 0, 0, 2],
  ],
];

export function Hub({ session }: { session: Session }): JSX.Element | null {
  const text = trainText.value;
  const [attempts, drills, runs] = [attemptsOf(session), drillsOf(session), runsOf(session)];
  // What is stored decides what comes first, and nothing may move under a finger.
  if (useReply(session, () => Promise.all([drills.refresh(), runs.refresh()])).state === 'waiting')
    return null;
  const today = attempts.today.value;
  const [due] = drills.due(today);
  const underWay = runUnderWay(runs.known);
  const resumed = underWay && endgameOf(underWay);
  const [first] = drills.all.value;

  const drillsCard = (
    <Suggestion board={(due ?? first)?.board} title={text.drills} note={describeDrills(drills, today)}>
      {first && (
        <a class="button" href="#/train/drills">
          {text.allDrills}
        </a>
      )}
      {due && (
        <a class="button primary" href="#/train/drills/due">
          {text.start}
        </a>
      )}
    </Suggestion>
  );
  return (
    <div class="page train">
      <h1 class="visually-hidden">{shellText.value.train}</h1>
      <div class="suggestions">
        {due && drillsCard}
        {resumed && (
          <Suggestion
            board={underWay.start}
            title={`${titleOf(resumed.formation)}: ${text.make(resumed.target)}`}
            note={text.underWay(underWay.moves.length)}
          >
            <a class={due ? 'button' : 'button primary'} href={`#/${endgameRoute(resumed)}/run`}>
              {text.resume}
            </a>
          </Suggestion>
        )}
        <Course attempts={attempts} isFirst={!due && !resumed} />
        {!due && drillsCard}
      </div>

      <section>
        <h2>{text.endgames}</h2>
        <p class="muted">{text.endgamesNote}</p>
        <ul class="boards">
          {FORMATIONS.map((formation) => {
            const endgame = usualEndgame(formation, runs.known);
            const recent = formatRecent(trendOf(runs.known, formation.name, endgame.target));
            return (
              <BoardLink key={formation.name} board={pictureOf(endgame)} route={endgameRoute(endgame)}>
                <strong>{titleOf(formation.name)}</strong> <small>{describeFormation(formation)}</small>{' '}
                {recent && <small class="recent">{recent}</small>}
              </BoardLink>
            );
          })}
        </ul>
        <h3>{text.starts}</h3>
        <ul class="boards">
          {STARTS.map((board) => (
            <BoardLink key={board} board={board} route={trainingRoute(board)}>
              <strong>{text.startAt(largestTile(board))}</strong>
            </BoardLink>
          ))}
        </ul>
      </section>

      <PuzzleList attempts={attempts} />
    </div>
  );
}

interface SuggestionProps {
  readonly board: Board | undefined;
  readonly title: string;
  readonly note: string;
  readonly children: ComponentChildren;
}

function Suggestion({ board, title, note, children }: SuggestionProps): JSX.Element {
  return (
    <section class="card suggestion">
      {board && <Picture board={board} />}
      <div>
        <h2>{title}</h2>
        <p class="muted">{note}</p>
      </div>
      <div class="row">{children}</div>
    </section>
  );
}

/** The next lesson, and a way to each of the others. */
function Course({ attempts, isFirst }: { attempts: Attempts; isFirst: boolean }): JSX.Element {
  const text = trainText.value;
  const isSolved = (name: string): boolean => attempts.isSolved(`strategy/${name}`);
  const next = STRATEGY_LESSON_NAMES.find((name) => !isSolved(name));
  return (
    <Suggestion
      board={next && STRATEGY_LESSONS[next].board}
      title={text.course}
      note={
        next
          ? `${puzzleText.value.lesson(STRATEGY_LESSON_NAMES.indexOf(next) + 1)}: ${text.lessons[next][0]}`
          : text.courseDone
      }
    >
      <ol class="steps">
        {STRATEGY_LESSON_NAMES.map((name, index) => (
          <li key={name}>
            <a href={`#/train/strategy/${name}`} title={text.lessons[name][0]}>
              <Badge number={index + 1} isSolved={isSolved(name)} />{' '}
              <span class="visually-hidden">{text.lessons[name][0]}</span>
            </a>
          </li>
        ))}
      </ol>
      {next && (
        <a class={isFirst ? 'button primary' : 'button'} href={`#/train/strategy/${next}`}>
          {text.learn}
        </a>
      )}
    </Suggestion>
  );
}

function BoardLink({
  board,
  route,
  children,
}: {
  board: Board;
  route: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      <a class="card" href={`#/${route}`}>
        <Picture board={board} />
        {children}
      </a>
    </li>
  );
}
