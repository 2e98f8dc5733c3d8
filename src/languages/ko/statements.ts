import type { StatementTexts } from '../en/index.ts';

const rules = [
  '이동은 상하좌우 중 한 방향으로 합니다. 모든 타일이 벽이나 다른 타일에 닿을 때까지 그 방향으로 밀립니다.',
  '값이 같은 두 타일이 만나면 값이 두 배인 타일 하나로 합쳐집니다. 8 0 0 8을 왼쪽으로 밀면 16 0 0 0입니다.',
  '합쳐져서 생긴 타일은 같은 이동에서 다시 합쳐지지 않습니다. 4 4 8 0을 왼쪽으로 밀면 8 8 0 0입니다.',
  '미는 쪽 벽에 가까운 타일부터 짝을 짓습니다. 0 4 4 4를 오른쪽으로 밀면 0 0 4 8입니다.',
  '새 타일은 생기지 않습니다. 이동해도 보드가 그대로일 수 있습니다.',
];

const SIDES = '1 ≤ N ≤ 20';
const cellsUpTo = (largest: number): string =>
  `각 칸은 0(빈칸)이거나 2 이상 ${largest} 이하인 2의 거듭제곱입니다. 합쳐진 타일은 이보다 클 수 있습니다.`;

const largestTile = (moves: number) => ({
  task: `타일이 놓인 N×N 보드가 주어집니다. ${moves}번 이하로 이동했을 때 보드에 있을 수 있는 가장 큰 타일을 구하세요.`,
  rules,
  input:
    '첫 줄에 N이 주어집니다. 이어지는 N개의 줄에 맨 위 행부터 한 행씩, 정수 N개가 공백으로 구분되어 주어집니다.',
  output: '그 타일의 값을 정수 하나로 출력합니다.',
  limits: [SIDES, cellsUpTo(1024), '보드에는 타일이 하나 이상 있습니다.'],
});

const THREE_MOVES =
  '오른쪽, 위, 위 순서로 밀면 32가 됩니다. 타일의 합이 36이므로 더 큰 타일은 만들 수 없습니다.';

const manyBoards = (heading: string) => ({
  task: '타일이 놓인 보드 T개가 방향과 함께 주어집니다. 각 보드를 그 방향으로 한 번 이동한 결과를 구하세요.',
  rules,
  input:
    '첫 줄에 T가 주어집니다. 각 케이스의 첫 줄에는 N과 방향(left, right, up, down 중 하나)이 주어집니다. 이어지는 N개의 줄에 맨 위 행부터 한 행씩, 정수 N개가 공백으로 구분되어 주어집니다.',
  output: `케이스마다 먼저 "${heading}" 한 줄을 출력합니다. x는 1부터 세는 케이스 번호입니다. 이어서 이동한 뒤의 보드를 N개의 줄에 출력합니다. 수 사이에는 공백을 하나 둡니다.`,
  limits: ['1 ≤ T ≤ 100', SIDES, cellsUpTo(1024)],
  notes: [
    '첫째 행에서는 오른쪽의 8 두 개가 합쳐집니다. 셋째 행에서 새로 생긴 4는 원래 있던 4와 합쳐지지 않습니다.',
  ],
});

const oneBoard = (directions: string) => ({
  task: '타일이 놓인 4×4 보드와 방향이 주어집니다. 그 방향으로 한 번 이동한 결과를 구하세요.',
  rules,
  input: `처음 네 줄에 맨 위 행부터 한 행씩, 정수 네 개가 공백으로 구분되어 주어집니다. 다섯째 줄에 방향이 주어집니다. ${directions}입니다.`,
  output: '이동한 뒤의 보드를 네 줄에 출력합니다. 수는 공백으로 구분합니다.',
  notes: [
    '왼쪽으로 밉니다. 첫째 행에서 새로 생긴 16은 원래 있던 16과 합쳐지지 않습니다.',
    '아래로 밉니다. 첫째 열의 8 두 개만 합쳐집니다.',
  ],
});

export const statements: StatementTexts = {
  headings: {
    rules: '규칙',
    input: '입력',
    output: '출력',
    limits: '제한',
    example: (number) => `예제 ${number}`,
  },
  problems: {
    12100: {
      title: '다섯 번 이동',
      source: '백준 12100',
      ...largestTile(5),
      notes: [
        THREE_MOVES,
        '왼쪽, 아래, 오른쪽, 아래, 오른쪽 순서로 밀면 64가 됩니다. 네 번으로는 만들 수 없습니다.',
      ],
    },
    12094: {
      title: '열 번 이동',
      source: '백준 12094',
      ...largestTile(10),
      notes: [THREE_MOVES, '열 번을 모두 써야 128을 만들 수 있습니다. 아홉 번으로는 64가 최대입니다.'],
    },
    super2048: {
      title: '여러 보드에서 한 번 이동',
      source: '백준 12209, 원 출처 Google Kick Start',
      ...manyBoards('Case #x:'),
    },
    swea6109: { title: '여러 보드에서 한 번 이동', source: 'SWEA 6109', ...manyBoards('#x') },
    kattis: {
      title: '한 번 이동',
      source: 'Kattis 2048',
      ...oneBoard('0은 왼쪽, 1은 위, 2는 오른쪽, 3은 아래'),
      limits: [cellsUpTo(1024), '보드에는 타일이 둘 이상 있습니다.'],
    },
    codetree: {
      title: '한 번 이동',
      source: '코드트리',
      ...oneBoard('L은 왼쪽, R은 오른쪽, U는 위, D는 아래'),
      limits: [cellsUpTo(2048)],
    },
  },
};
