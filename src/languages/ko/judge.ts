import type { JudgeTexts } from '../en/index.ts';
import type { SetUpTexts } from '../en/judge.ts';
import { clues, directions } from './clues.ts';
import { habits } from './habits.ts';

const NOT_THE_PROGRAM = '프로그램의 잘못이 아닙니다';

const setUp: SetUpTexts = {
  noProgram:
    '채점할 프로그램을 적어 주세요. 예: tilefold judge main.py. 문제를 읽으려면 --statement를 붙이세요',
  statementAlone: '--statement는 문제만 보여 주므로 프로그램이나 --export, --json과 함께 쓸 수 없습니다',
  oneFile: (extra) =>
    `소스 파일은 하나만 받습니다. 남는 인자: ${extra}. 실행 명령은 -- 뒤에 적으세요. 예: tilefold judge -- python3 main.py`,
  needsDashes: (word, extensions, call) =>
    `채점기가 컴파일하는 소스 파일(${extensions})이 아닙니다: ${word}. 실행 명령이라면 앞에 --를 넣으세요:\n  ${call}`,
  unknownOption: (flag, flags) => `${flag} 옵션은 없습니다. 쓸 수 있는 옵션: ${flags.join(', ')}`,
  noValue: (flag) => `${flag} 옵션에는 값이 필요합니다`,
  badValue: ({ flag, value, choices }) =>
    `${flag} 옵션의 값(${value})이 올바르지 않습니다. ${choices ? `쓸 수 있는 값: ${choices.join(', ')}` : 'tilefold judge --help를 보세요.'}`,
  nothingToWatch: '--watch에는 지켜볼 파일이 필요합니다. 예: tilefold judge --watch main.py',
  cannotRead: (file, reason) => `${file} 파일을 읽을 수 없습니다: ${reason}`,
  fileErrors: {
    ENOENT: '그런 파일이나 폴더가 없습니다',
    ENOTDIR: '그런 파일이나 폴더가 없습니다',
    EISDIR: '파일이 아니라 폴더입니다',
    EACCES: '권한이 없습니다',
    EEXIST: '같은 이름의 파일이 있습니다',
    EBUSY: '다른 프로그램이 사용 중입니다',
    ENOSPC: '디스크가 가득 찼습니다',
    EDQUOT: '디스크 할당량을 다 썼습니다',
    EFBIG: '파일이 시스템이 허용하는 크기를 넘습니다',
    EROFS: '읽기 전용 디스크입니다',
  },
  noToolchain: (language, tool, howToGet) =>
    `${language} 채점에 필요한 ${tool} 명령이 PATH에 없거나 동작하지 않습니다. 설치 방법: ${howToGet}`,
  cannotStart: (name, reason) => `${name} 명령을 실행할 수 없습니다: ${reason}`,
  noSuchProgram: '그런 프로그램이 없습니다 (이 폴더의 프로그램은 ./이름 으로 적으세요)',
  quotedCommand: '그런 프로그램이 없습니다 (셸 없이 실행하므로 명령과 인자를 따옴표 하나로 묶지 마세요)',
  notOnPath: (name) => `그런 프로그램이 없습니다 (실행 파일이라면 ./${name} 처럼 적으세요)`,
  sourceAfterDashes: '소스 파일입니다 (컴파일해서 채점하려면 --를 빼세요)',
  noInterpreter: '#! 줄의 인터프리터를 찾지 못했습니다 (Windows 줄바꿈 때문일 수도 있습니다)',
  notExecutable: '실행 파일이 아닙니다 (먼저 컴파일하거나 ruby main.rb처럼 인터프리터를 앞에 적으세요)',
  temporaryFolder: (folder, reason, variable) =>
    `임시 폴더(${folder})를 쓸 수 없습니다: ${reason}. ${NOT_THE_PROGRAM}. ${variable} 환경 변수로 다른 폴더를 지정하세요`,
  cannotExecute: '프로그램 실행이 금지된 폴더입니다',
  shortage: (code) =>
    `컴퓨터의 메모리나 프로세스, 열 수 있는 파일 수가 부족합니다 (${code}). ${NOT_THE_PROGRAM}`,
  compilerStopped: (tool) => `메모리나 시간이 부족해 ${tool} 실행이 도중에 중단되었습니다`,
  brokenToolchain: (tool, output) =>
    `${tool} 명령이 빈 프로그램도 컴파일하지 못합니다. ${NOT_THE_PROGRAM}. 컴파일러의 출력:\n${output}`,
  cannotExport: (folder) => `${folder} 폴더에 저장할 수 없습니다`,
  inTheWay: (file) => `${file} 파일에 다른 내용이 있습니다. 빈 폴더를 고르세요`,
  exported: (cases, folder) => `입력 ${cases}개와 정답을 ${folder} 폴더에 저장했습니다`,
};

const oneMove: JudgeTexts['oneMove'] = {
  badOutput: '출력 형식이 잘못되었습니다',
  moreLines: (count) => `… 외 ${count}줄`,
  badLine: (number, expected, actual) =>
    `출력의 ${number}번째 줄이 다릅니다. 정답은 ${expected}, 출력은 ${actual}입니다.`,
  missingLine: (number, expected) => `출력에 ${number}번째 줄이 없습니다. 그 줄은 ${expected}입니다.`,
  extraLine: (number, actual) => `출력이 끝나야 하는데 ${number}번째 줄이 더 있습니다: ${actual}`,
  inCase: (number, sentence) => `${number}번째 케이스: ${sentence}`,
  wrongCell: (row, column, expected, actual) =>
    `처음 틀린 칸은 ${row}행 ${column}열입니다. 정답은 ${expected}, 출력은 ${actual}입니다.`,
  row: (number, direction) => `${number}행, 이동 방향은 ${direction} (*는 합쳐진 타일):`,
  column: (number, direction) => `${number}열(위에서 아래 순서), 이동 방향은 ${direction} (*는 합쳐진 타일):`,
  stages: {
    start: '시작',
    closed: '1. 빈칸 없애기',
    merged: '2. 이동하는 쪽부터 합치기',
    result: '3. 다시 빈칸 없애기',
    actual: '내 출력',
  },
};

const help: JudgeTexts['help'] = {
  usage: '사용법: tilefold judge [옵션] 파일 | -- 명령 [인자...]',
  description: [
    '흔한 실수를 노린 보드로 프로그램을 채점합니다. 틀리면 반례를 작게 줄이고 원인을 알려 줍니다.',
    '파일은 Python, C, C++, Java, JavaScript, TypeScript, Rust 풀이를 받습니다. 명령은 셸의 해석 없이 적은 그대로 실행합니다.',
  ],
  optionsHeading: '옵션:',
  options: (leastMegabytes, mostMegabytes) => ({
    problem:
      '12100(다섯 번 이동, 기본값), 12094(열 번 이동), 또는 한 번 이동하는 super2048(12209), swea6109(6109), kattis, codetree',
    statement: '문제와 입출력 형식, 예제를 보여 줍니다',
    thorough: '12100과 12094에서 긴 묶음으로 채점합니다(컴파일 언어는 기본값)',
    watch: '저장할 때마다 직전 반례부터 다시 채점합니다',
    seed: '숫자나 단어. 바꾸면 다른 보드로 채점합니다 (기본값: 1)',
    'time-limit':
      '보드 하나의 시간 제한(초). 프로그램의 시작 시간은 따로 더합니다 (기본값: 백준의 언어별 제한)',
    'memory-limit': `보드 하나의 메모리 제한, ${leastMegabytes}~${mostMegabytes} (기본값: 백준의 언어별 제한)`,
    lang: 'en 또는 ko (기본값: 시스템 언어)',
    export: '보드와 정답을 번호가 붙은 .in, .out 파일로 저장합니다',
    json: '결과를 JSON으로 출력합니다',
    help: '이 도움말을 보여 줍니다',
  }),
  status:
    '종료 코드는 맞으면 0, 그 밖의 결과는 1, 프로그램을 실행할 수 없으면 2, 컴퓨터에 문제가 있으면 70입니다.',
  examplesHeading: '예:',
};

export const judge: JudgeTexts = {
  setUp,
  help,
  compiling: '컴파일 중',
  compileError: '컴파일 에러',
  stages: {
    judging: '채점 중',
    shrinking: '반례 줄이는 중',
    diagnosing: '원인 찾는 중',
    experimenting: '단서 찾는 중',
  },
  verdicts: {
    accepted: '맞았습니다',
    'wrong-answer': '틀렸습니다',
    'time-limit': '시간 초과',
    'memory-limit': '메모리 초과',
    'runtime-error': '런타임 에러',
    'bad-output': '출력이 정수 하나가 아닙니다',
  },
  accepted: (inputs) => `입력 ${inputs}개를 모두 맞혔습니다.`,
  usage: (seconds, megabytes) =>
    `가장 느린 실행: ${seconds.toFixed(3)}초.${megabytes === null ? '' : ` 최대 메모리: ${megabytes} MB.`}`,
  tryThorough: '증명은 아닙니다. --thorough는 더 많은 보드로, 다른 --seed는 다른 보드로 채점합니다.',
  trySeed: '증명은 아닙니다. --seed를 바꾸면 다른 보드로 채점합니다.',
  watching: (files) => `${files} 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.`,
  input: '입력:',
  expected: '정답:',
  actual: '출력:',
  nothing: '(없음)',
  flooding: '출력이 끝나지 않아 중단했습니다. 디버그 출력이 있다면 지우세요.',
  stderr: '표준 오류의 끝부분:',
  late: (limit, startUp) => `${limit}초에 시작 시간 ${startUp.toFixed(2)}초를 더한 뒤 중단했습니다.`,
  lateAtOnce: (limit) => `이 보드조차 ${limit}초와 시작 여유 시간 안에 답하지 못했습니다.`,
  rightBefore: (inputs) => `이 입력 전까지 ${inputs}개는 모두 맞혔습니다.`,
  defeatsPruning:
    '이 마지막 보드는 흔한 가지치기가 통하지 않도록 만든 것입니다. 백준의 테스트는 더 쉬울 수 있으므로 그곳에서는 통과할 수도 있습니다.',
  moreTime: '이 컴퓨터가 채점 서버보다 느리다면 --time-limit으로 늘리세요.',
  outOfMemory: (megabytes) => `메모리를 ${megabytes} MB 넘게 썼습니다. --memory-limit으로 늘릴 수 있습니다.`,
  rightPath: (path) => `정답 경로는 ${path}입니다 (*는 합쳐진 타일):`,
  noMoves: '더 큰 타일을 만들 수 없으므로 처음 보드의 가장 큰 타일이 답입니다.',
  link: '한 단계씩 보려면 "tilefold serve"를 실행하고 아래 주소를 여세요:',
  pasteInSolver: '한 단계씩 보려면 이 명령을 받은 사이트의 솔버 탭에 위 입력을 붙여 넣으세요.',
  likelyCause: (inputs) => `유력한 원인 (시도한 입력 ${inputs}개의 출력과 모두 일치):`,
  inDirections: (names) => `해당 방향: ${names}.`,
  directions,
  headings: {
    start: '시작',
    move: (number, direction) => `${number}번째 이동: ${directions[direction]}`,
  },
  clues,
  habits,
  oneMove,
  mistakes: {
    'merges-twice':
      '한 번의 이동에서 타일이 두 번 합쳐집니다. 2 2 4를 왼쪽으로 밀면 8 0 0이 아니라 4 4 0입니다.',
    'pairs-from-wrong-end':
      '반대쪽 끝부터 합칩니다. 이동하는 쪽부터 합쳐야 합니다. 2 2 2를 오른쪽으로 밀면 0 2 4입니다.',
    'no-merge-across-gaps':
      '빈칸을 사이에 둔 타일이 합쳐지지 않습니다. 빈칸을 먼저 없애세요. 2 0 2를 왼쪽으로 밀면 4 0 0입니다.',
    'gaps-left-after-merge':
      '합친 뒤에 생긴 빈칸을 없애지 않습니다. 2 2 4를 왼쪽으로 밀면 4 0 4가 아니라 4 4 0입니다.',
    'too-few-passes':
      '빈칸을 없애는 반복 횟수가 모자라서, 멀리 가야 하는 타일이 중간에 멈춥니다. 아무것도 움직이지 않을 때까지 반복하세요. 2 2 2 2 8을 왼쪽으로 밀면 4 4 8 0 0이고, 타일은 19칸까지 갈 수 있습니다.',
    'too-few-moves': '이동 횟수가 모자랍니다. 깊이의 시작 값과 종료 조건, 가지치기의 상한을 확인하세요.',
    'too-many-moves': '이동 횟수가 너무 많습니다. 깊이의 시작 값과 종료 조건을 확인하세요.',
    'direction-never-tried': '시도하지 않거나 아무 일도 하지 않는 방향이 있습니다.',
    'board-not-restored':
      '여러 분기가 보드 하나를 함께 씁니다. 행까지 깊은 복사를 하거나 이동 뒤에 되돌리세요.',
    'visited-ignores-depth':
      '방문 체크가 깊이를 무시합니다. 이동이 더 많이 남은 채로 도달한 보드는 다시 탐색해야 합니다.',
    'prunes-without-gain':
      '잘못된 가지치기: 합쳐지지 않거나 최댓값이 그대로인 이동을 버립니다. 그런 이동도 줄을 맞추는 데 필요합니다.',
    'prunes-behind-best':
      '잘못된 가지치기: 최댓값이 지금까지의 답보다 작은 보드를 버립니다. 남은 이동마다 두 배가 될 수 있습니다.',
    'skips-repeated-axis':
      '잘못된 가지치기: 직전과 같거나 반대인 방향을 건너뜁니다. 합쳐진 뒤에는 둘 다 의미가 있습니다.',
    'no-answer-without-a-move':
      'N=1처럼 움직일 수 없는 보드에서 답이 갱신되지 않습니다. 처음 보드의 최댓값에서 시작하세요.',
    'counts-only-merged-tiles':
      '합쳐진 타일만 답에 반영합니다. 한 번도 합쳐지지 않은 타일이 가장 클 수 있습니다.',
    'result-capped': '결과에 상한이 있습니다. 입력은 1024까지이지만 결과는 훨씬 커집니다.',
    'last-line-ignored': 'N=20에서 마지막 행이나 열을 무시합니다. 배열 크기와 반복문 범위를 확인하세요.',
    'directions-confused':
      '이동 규칙은 맞지만 다른 방향으로 움직입니다. 방향을 읽는 부분과 보드를 돌리는 부분을 확인하세요.',
    'earlier-case-leaks': '이 보드들을 하나씩 주면 모두 맞힙니다. 케이스마다 배열과 플래그를 초기화하세요.',
  },
};
