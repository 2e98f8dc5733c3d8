import type { Clue, ClueOf, Example } from '../../judge/experiments.ts';
import type { Direction } from '../../rules/direction.ts';
import type { JudgeTexts } from '../en/index.ts';

export const directions = { L: '왼쪽', R: '오른쪽', U: '위', D: '아래' };

const on = ({ input }: Example, what: string): string =>
  input === undefined ? `위 입력에서는 ${what}.` : `다음 입력에서는 ${what}:\n${input}`;

function describeExample(example: Example): string {
  const { verdict, expected, actual } = example;
  if (verdict === 'runtime-error') return on(example, '런타임 에러가 납니다');
  if (actual === undefined) return on(example, '출력이 형식에 맞지 않습니다');
  const isShort = !expected.includes('\n');
  if (verdict === 'accepted') return on(example, isShort ? `맞습니다(출력 ${actual})` : '맞습니다');
  return on(example, isShort ? `틀립니다(정답 ${expected}, 출력 ${actual})` : '틀립니다');
}

const nameAll = (letters: Iterable<string>, separator: string): string =>
  [...letters].map((letter) => directions[letter as Direction]).join(separator);

function ignoresInput({ behaviour, inputs, withoutInput }: ClueOf<'ignores-input'>): string[] {
  const does = {
    output: '출력이 같습니다',
    silence: '아무것도 출력하지 않습니다',
    crash: '똑같은 오류로 끝납니다',
  };
  const advice = {
    output: withoutInput
      ? 'input.txt 같은 파일이나 코드에 적어 둔 보드가 아니라 표준 입력을 읽는지 확인하세요.'
      : '탐색을 실제로 호출하는지, 출력하는 바로 그 변수를 갱신하는지 확인하세요.',
    silence: '코드를 실제로 호출하는지, 파일이 아닌 표준 입출력을 쓰는지, 출력을 flush하는지 확인하세요.',
    crash:
      '보드를 읽기 전에 실행되는 코드, 너무 큰 지역 배열, 끝나지 않는 재귀를 확인하세요. 입력은 input.txt 같은 파일이 아니라 표준 입력으로 들어옵니다.',
  };
  return [
    `시도한 입력 ${inputs}개 모두에서 ${does[behaviour]}.${withoutInput ? ' 입력을 전혀 주지 않아도 그렇습니다.' : ''}`,
    advice[behaviour],
  ];
}

function impossibleTile({ reason, printed, sum, largest }: ClueOf<'impossible-tile'>): string[] {
  return {
    'above-sum': [
      `출력(${printed})이 모든 타일의 합(${sum})보다 큽니다.`,
      '타일이 복제되는 곳을 찾으세요. 모든 행이 같은 리스트이거나, 타일이 떠난 칸을 비우지 않거나, 타일이 자기 자신과 합쳐지는 경우입니다.',
    ],
    'below-largest': [
      `출력(${printed})이 처음부터 보드에 있는 타일(${largest})보다 작습니다.`,
      '최댓값을 문자열이 아닌 수로, 모든 칸에서, 움직일 수 없을 때에도 구하는지 확인하세요. 읽거나 옮기다가 타일을 잃는지도 보세요.',
    ],
    'no-power-of-two': [
      `출력(${printed})은 타일이 될 수 없습니다. 타일은 모두 2의 거듭제곱입니다.`,
      '합칠 때 타일이 두 배가 되는지, 합이나 지수, 초깃값이 아니라 가장 큰 타일을 출력하는지 확인하세요.',
    ],
  }[reason];
}

function dependsOnDirection({ needed, failing, axis }: ClueOf<'depends-on-direction'>): string[] {
  const fact = '같은 보드라도 돌리거나 뒤집은 방향에 따라 맞기도 하고 틀리기도 합니다.';
  if (failing) {
    const names = nameAll(failing, ', ');
    return [
      `보드와 이동 방향을 함께 돌려 보면 ${names} 이동에서만 틀립니다.`,
      `${names} 이동 코드를 맞는 방향의 코드와 비교하세요.`,
    ];
  }
  if (axis) {
    const [sides, others, moves, lines] =
      axis === 'horizontal' ? ['좌우', '상하', '왼쪽과 오른쪽', '열'] : ['상하', '좌우', '위와 아래', '행'];
    return [
      `${fact} ${sides}를 뒤집으면 출력이 달라졌고, ${others}를 뒤집었을 때는 늘 같았습니다.`,
      `${moves} 이동 코드를 서로 비교하고, ${lines}을 도는 반복문을 확인하세요.`,
    ];
  }
  if (!needed)
    return [fact, '네 방향의 이동 코드를 서로 비교하고, 네 방향을 모두 같은 보드에서 시도하는지 확인하세요.'];
  return [
    `${fact} 답이 모자랐던 작은 보드 ${needed.boards}개는 모두 ${nameAll(needed.directions, ' 또는 ')} 이동이 필요합니다.`,
    `${nameAll(needed.directions, ', ')} 이동 코드, 특히 반복문의 범위를 확인하세요. 탐색이 그 이동을 빠뜨리지 않는지도 보세요.`,
  ];
}

function explain(clue: Clue, onPage: boolean): string[] {
  switch (clue.kind) {
    case 'ignores-input':
      return ignoresInput(clue);
    case 'extra-output':
      return [
        `시도한 입력 ${clue.inputs}개에서 정답이 다른 글자와 섞여 출력됩니다.`,
        '안내 문구, 이름표, 괄호, 소수점 없이 답만 출력하세요. 디버그 출력은 표준 오류로 보내면 됩니다.',
      ];
    case 'expects-case-count':
      return [
        `맨 앞에 1을 한 줄 넣으면 입력 ${clue.inputs}개를 맞힙니다. SWEA처럼 테스트 케이스의 개수부터 읽고 있습니다.`,
        '이 문제의 입력은 개수 없이 보드 하나뿐입니다. 케이스 반복문을 없애고, #1 같은 케이스 번호도 출력하지 마세요.',
      ];
    case 'impossible-tile':
      return impossibleTile(clue);
    case 'depends-on-direction':
      return dependsOnDirection(clue);
    case 'depends-on-values':
      return [
        '모든 타일을 절반으로 줄이면 맞습니다. 이동은 그래도 달라지지 않습니다.',
        '타일의 크기에 영향을 받는 곳을 확인하세요. short 같은 작은 자료형, Integer 객체의 == 비교, 문자열로 둔 타일, 고정된 상한 등입니다.',
      ];
    case 'misses-paths':
      return [
        `정답 경로(${clue.made}${clue.rest})를 놓치지만, ${clue.made}(${nameAll(clue.made, ', ')})까지 움직인 보드에서 시작하면 맞습니다.`,
        '그 경로를 따라 보드를 출력해 보세요. 경로를 아예 시도하지 않는다면 가지치기와 경로를 나열하는 코드를, 보드가 다르다면 그 이동과 이전 분기가 남긴 상태를 확인하세요.',
      ];
    case 'other-problem':
      return [
        `${clue.moves ? `${clue.moves.judged}번이 아니라 ${clue.moves.other}번 이동하는 ` : ''}${clue.problem} 문제로 보면 시도한 입력 ${clue.inputs}개를 모두 맞힙니다.`,
        `그 문제를 푸는 중이라면 ${onPage ? '문제를 바꿔서 제출하세요' : `--problem ${clue.problem} 옵션을 붙이세요`}.`,
      ];
  }
}

export const clues: JudgeTexts['clues'] = {
  label: '단서:',
  describe: (clue, onPage = false) =>
    [...explain(clue, onPage), ...clue.examples.map(describeExample)].join('\n'),
  flaky: (example) =>
    `초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수를 찾아보세요. ${on(example, '실행할 때마다 결과가 달라지곤 합니다')}`,
};
