import { quote } from '../../base/errors.ts';
import { MAX_SIDE } from '../../rules/board.ts';
import type { BoardError, BoardProblem } from '../../rules/board-error.ts';
import { language } from '../shell/settings.ts';

/** The reader's message in the current language. */
export function describeBoardError({ message, problem, place }: BoardError): string {
  if (language.value === 'en') return `${message[0]!.toUpperCase()}${message.slice(1)}.`;
  return `${place ? `${place.line}번째 줄: ` : ''}${inKorean(problem)}`;
}

/** Puts the caret on the mistake, leaving the text as it is. */
export function selectPlace(field: HTMLTextAreaElement, { place }: BoardError): void {
  field.focus();
  if (place) field.setSelectionRange(place.start, place.end);
}

function inKorean(problem: BoardProblem): string {
  switch (problem.kind) {
    case 'empty':
      return '보드가 없습니다. "2 2 0 4"처럼 타일을 한 줄씩 적어 주세요.';
    case 'too-long':
      return '보드 하나의 한도인 1 MB를 넘습니다.';
    case 'not-text':
      return '텍스트 파일이 아닙니다. 일반 텍스트나 CSV로 저장해 주세요.';
    case 'not-rows':
      return '보드는 [[2,2],[0,4]]처럼 숫자 행의 배열이어야 합니다.';
    case 'bad-size':
      return `첫 줄에 혼자 있는 수는 보드 크기이며 1부터 ${MAX_SIDE}까지여야 합니다: ${quote(problem.text)}`;
    case 'too-large':
      return `보드가 ${problem.rows}×${problem.columns}입니다. 한 변은 최대 ${MAX_SIDE}칸입니다.`;
    case 'bad-tile':
      return `${problem.row}행 ${problem.column}열의 ${quote(problem.text)}은(는) 타일이 아닙니다. 2 이상의 2의 거듭제곱을, 빈칸은 0을 쓰세요.`;
    case 'huge-tile':
      return `${problem.row}행 ${problem.column}열의 ${quote(problem.text)}은(는) 가장 큰 타일인 2^30보다 큽니다.`;
    case 'uneven-row':
      return `${problem.row}행은 ${problem.expected}칸이어야 하는데 ${problem.found}칸입니다.`;
    case 'missing-rows':
      return `크기가 ${problem.size}이면 ${problem.size}행이 필요한데 ${problem.found}행에서 끝났습니다.`;
    case 'missing-cells':
      return `크기가 ${problem.size}이면 수 ${problem.size ** 2}개가 필요한데 ${problem.found}개에서 끝났습니다.`;
    case 'extra':
      return `보드가 끝난 뒤에 남는 값이 있습니다: ${quote(problem.text)}`;
    case 'unbalanced':
      return `괄호 ${quote(problem.text)}의 짝이 없습니다. 내용이 잘리지 않았나요?`;
    case 'bad-code':
      return `16진수 보드 코드는 16자리인데 ${problem.digits}자리입니다.`;
  }
}
