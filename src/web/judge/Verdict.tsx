import type { ComponentChildren, JSX } from 'preact';
import type { Illustration } from '../../judge/problem.ts';
import { type Explanation, explainFailure, firstErrors } from '../../library/explanation.ts';
import type { Board, Cell } from '../../rules/board.ts';
import { DIRECTION_ARROWS } from '../../rules/direction.ts';
import { applyPath, parsePath } from '../../rules/path.ts';
import { makeSolverCode } from '../../solver/link.ts';
import { tileClass } from '../board/tile.ts';
import { Button, Icon } from '../ui/controls.tsx';
import * as icons from '../ui/screen-icons.ts';
import type { Desk } from './desk.ts';
import { Listing } from './Listing.tsx';
import { MEGABYTES, PROGRAMMING_LANGUAGES, SECONDS } from './programming-languages.ts';
import { type Texts, withWholeRows } from './texts.ts';
import '../board/tiles.css';

/** The digits of a larger board could not be read on a phone. The link shows it. */
const LARGEST_DRAWN_SIDE = 10;

/** The lines of an input within a clue. */
const QUOTED_INPUT = /\n((?:(?:\d[\d ]*(?:left|right|up|down)?|[LRUD])(?:\n|$))+)/;

interface VerdictProps {
  readonly desk: Desk;
  readonly texts: Texts;
  readonly onShowLine: (line: number) => void;
}

export function Verdict({ desk, texts, onShowLine }: VerdictProps): JSX.Element {
  const { page, judge: text, statements } = texts;
  const { submission, result } = desk.last.value!;
  const line = desk.blamedLine;
  const showLine = line && <Button label={page.showLine(line)} onClick={() => onShowLine(line)} />;
  const card = (isAccepted: boolean, heading: string, children: ComponentChildren): JSX.Element => (
    <section class={isAccepted ? 'card judged accepted' : 'card judged'}>
      <header>
        <Icon path={isAccepted ? icons.CHECK : icons.CLOSE} />
        <div>
          <h2>{heading}</h2>
          <p class="muted">
            {statements.problems[submission.problem].source} ·{' '}
            {PROGRAMMING_LANGUAGES[submission.language].name}
            {desk.isOutdated && ` · ${page.outdated}`}
          </p>
        </div>
      </header>
      {children}
    </section>
  );

  if ('trouble' in result)
    return card(
      false,
      page.notJudged,
      <>
        <p>{page.troubles[result.trouble]}</p>
        <Listing text={result.detail} wraps />
      </>,
    );
  if ('compileError' in result)
    return card(
      false,
      text.compileError,
      <>
        <Listing text={firstErrors(result.compileError)} wraps />
        {showLine}
      </>,
    );
  const { judgement, exhibit, slowestSeconds } = result;
  if (!judgement.failure)
    return card(
      true,
      text.verdicts.accepted,
      <p>{`${text.accepted(judgement.cases)} ${text.usage(slowestSeconds, null)}`}</p>,
    );
  const limits = { seconds: SECONDS[submission.language], megabytes: MEGABYTES };
  const explanation = explainFailure(judgement, exhibit!, {
    text,
    limits,
    startUpSeconds: 0,
  });
  return card(
    false,
    explanation.heading,
    <Failure explanation={explanation} texts={texts} showLine={showLine} />,
  );
}

interface FailureProps {
  readonly explanation: Explanation;
  readonly texts: Texts;
  readonly showLine: ComponentChildren;
}

function Failure({ explanation, texts, showLine }: FailureProps): JSX.Element {
  const { input, expected, actual, stderr, stop, findings, pathNote, illustration } = explanation;
  const isDrawn = (pathNote || illustration.oneMove?.cell) && illustration.board.length <= LARGEST_DRAWN_SIDE;
  return (
    <>
      {stop && <p>{stop}</p>}
      {stderr && <Listing {...stderr} wraps />}
      {showLine}
      <div class="listings">
        <Listing {...input} />
        {expected && <Listing {...expected} />}
        {actual && <Listing {...actual} />}
      </div>
      {findings.map(({ words, drawing }) => (
        <div key={words} class="finding">
          {words
            .split(QUOTED_INPUT)
            .map((part, index) =>
              index % 2 ? (
                <Listing key={index} text={part} />
              ) : (
                part && <p key={index}>{withWholeRows(part)}</p>
              ),
            )}
          {drawing && <Listing text={drawing} />}
        </div>
      ))}
      {pathNote && <p>{pathNote}</p>}
      {isDrawn && <Path illustration={illustration} headings={texts.judge.headings} />}
      <a class="button" href={`#/solver/${makeSolverCode({ ...illustration, position: 0 })}`}>
        <Icon path={icons.TARGET} />
        {texts.page.openInSolver}
      </a>
    </>
  );
}

interface PathProps {
  readonly illustration: Illustration;
  readonly headings: Texts['judge']['headings'];
}

function Path({ illustration: { board, path }, headings }: PathProps): JSX.Element {
  const directions = parsePath(path);
  return (
    <div class="right-path" style={{ '--side': board.length }}>
      <Diagram caption={headings.start} board={board} made={[]} />
      {applyPath(board, directions).map(({ board: after, merges }, index) => (
        <Diagram
          key={index}
          caption={`${headings.move(index + 1, directions[index]!)} ${DIRECTION_ARROWS[directions[index]!]}`}
          board={after}
          made={merges.map(({ at }) => at)}
        />
      ))}
    </div>
  );
}

/** A board that stands still, with every digit of its tiles. Those in `made` are starred. */
function Diagram({
  caption,
  board,
  made,
}: {
  caption: string;
  board: Board;
  made: readonly Cell[];
}): JSX.Element {
  return (
    <table>
      <caption>{caption}</caption>
      <tbody>
        {board.map((tiles, row) => (
          <tr key={row}>
            {tiles.map((tile, column) => (
              <td
                key={column}
                class={tile ? tileClass(tile) : undefined}
                style={{ '--digits': String(tile).length }}
              >
                {tile || <span class="visually-hidden">0</span>}
                {made.some((cell) => cell.row === row && cell.column === column) && <sup>*</sup>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
