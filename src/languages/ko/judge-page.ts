import { numbersIn } from '../../base/numbers.ts';
import type { JudgePageTexts } from '../en/judge-page.ts';

const { whole } = numbersIn('ko');

export const judgePage: JudgePageTexts = {
  problem: '문제',
  details: '규칙, 입출력, 예제',
  limits: (pythonSeconds, javaScriptSeconds, megabytes) =>
    `이 페이지에서는 입력마다 Python은 ${pythonSeconds}초, JavaScript는 ${javaScriptSeconds}초, 메모리는 ${megabytes} MB까지 쓸 수 있습니다.`,
  language: '언어',
  openFile: '파일 열기',
  solution: '소스 코드',
  placeholder: '풀이를 붙여 넣거나, 끌어다 놓거나, 직접 쓰세요. 표준 입력을 읽고 답을 출력하면 됩니다.',
  keys: 'Ctrl+Enter로 제출합니다. Tab은 들여쓰기이고, Esc를 먼저 누르면 다음으로 넘어갑니다.',
  replaced: '작성 중이던 코드를 바꿨습니다.',
  undo: '되돌리기',
  notSaved: '이 브라우저에 코드가 저장되지 않고 있습니다. 따로 복사해 두세요.',
  refusals: (characters) => ({
    empty: '채점할 코드가 없습니다. 풀이를 붙여 넣거나 파일을 여세요.',
    tooLong: `코드는 ${whole(characters)}자까지만 받습니다.`,
    notText: '텍스트 파일이 아닙니다. main.py 같은 소스 파일을 여세요.',
    unreadable: '읽을 수 없습니다. 폴더가 아닌 소스 파일 하나를 여세요.',
  }),
  submit: '제출',
  cancel: '취소',
  onDevice: '코드는 이 기기에서 실행되며 어디에도 전송되지 않습니다.',
  stages: { downloading: 'Python 받는 중 (처음 한 번)', starting: '준비 중' },
  outdated: '수정하기 전의 결과',
  showLine: (line) => `${line}번째 줄로 가기`,
  openInSolver: '솔버에서 한 단계씩 보기',
  notJudged: '채점하지 못했습니다',
  troubles: {
    download: '채점기를 받지 못했습니다. Python은 처음 한 번 인터넷이 필요합니다. 연결한 뒤 다시 제출하세요.',
    start:
      '이 브라우저에서 채점기를 실행하지 못했습니다. 새로 고친 뒤 다시 제출하거나 최신 브라우저를 쓰세요.',
  },
  needsCommand: (language, isCompiled) =>
    `${language} 코드는 브라우저에서 실행되지 않습니다. ${isCompiled ? 'Node.js와 컴파일러가' : 'Node.js가'} 있는 컴퓨터에서 명령 하나로 채점할 수 있습니다.`,
  save: (file) => `${file} 파일로 저장`,
  command: '명령',
  commandNote: (file) =>
    `터미널을 열고 ${file} 파일이 있는 폴더에서 실행하세요. 채점기는 이 사이트에서 받아 옵니다.`,
  report: {
    late: (seconds) => `${seconds}초가 지나 중단했습니다.`,
    moreTime: '끝나지 않는 반복문이나 너무 많이 탐색하는 곳이 없는지 확인하세요.',
    outOfMemory: (megabytes) =>
      `메모리를 ${megabytes} MB 넘게 썼습니다. 끝없이 커지는 리스트나 큐가 없는지 확인하세요.`,
  },
};
