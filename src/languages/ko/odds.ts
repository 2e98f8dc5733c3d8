import type { ScreenTexts } from '../en/index.ts';

export const odds: ScreenTexts['odds'] = {
  tableCost: (size) =>
    `${size}의 정확한 값을 구하려면 모든 국면을 담은 표를 이 기기에서 한 번 만들어야 합니다. 컴퓨터에서는 30초 이내, 휴대폰에서는 더 걸리며 저장 공간을 최대 230\u00a0MB 씁니다. 표는 설정에서 지울 수 있습니다.`,
  build: '표 만들기',
  building: '표를 만드는 중입니다. 그동안 게임을 해도 되지만 이 탭은 열어 두세요.',
  otherTable: '다른 표를 먼저 만드는 중입니다.',
  waitingForTab: '다른 탭이 표를 다 만들기를 기다리는 중입니다.',
  progress: '진행률',
  cancel: '취소',
  built: '정확한 값의 표가 준비되었습니다.',
  notKept:
    '표가 준비되었지만 브라우저 저장 공간이 가득 찼거나 차단되어 있습니다. 이 탭을 닫거나 새로 고치면 사라집니다.',
  notBuilt: '표를 만들지 못했습니다. 기기의 메모리가 부족할 수 있습니다.',
  tables: '정확한 값의 표',
  tableSpace: (megabytes) => `이 기기에서 ${megabytes} MB를 쓰고 있습니다. 다시 만들 수 있습니다.`,
  noTables: '이 기기에는 없습니다.',
  remove: '지우기',

  solving: (percent: string) => `정확히 계산하는 중: ${percent}`,
  offer: '정확한 힌트 받기…',
  offerProgress: (percent) => `표 만드는 중: ${percent}`,
  offerTitle: '3×3의 정확한 힌트',

  scoreMeaning:
    '정확한 값: 각 수를 두고 최선으로 이어 갈 때 앞으로 얻을 평균 점수입니다. 그 수의 점수도 포함합니다.',
  chanceMeaning: (tile) => `정확한 값: 각 수를 두고 최선으로 이어 갈 때 ${tile} 타일을 만들 확률입니다.`,
  endgameMeaning: (tile, kept) =>
    kept === 0
      ? `정확한 값: 각 수를 두고 최선으로 이어 갈 때 ${tile} 타일을 만들 확률입니다. 아직 그만큼 큰 타일이 없어 제자리에 둘 타일은 없습니다.`
      : `정확한 값: ${tile} 이상의 타일을 제자리에 둔 채 최선으로 두어 ${tile} 타일을 하나 더 만들 확률입니다. 그 타일을 움직이거나 합치는 수는 실패로 칩니다.`,
  takesLong: '1초에서 30초쯤 걸리고 메모리를 수백 MB 씁니다.',
  calculate: '계산하기',
  calculating: '이어질 수 있는 모든 국면을 푸는 중입니다.',
  refusals: {
    size: '이 크기에는 정확한 값이 없습니다. 2×4, 3×3처럼 9칸 이하인 보드와 3×4, 4×4의 종반에서만 구할 수 있습니다.',
    'needs-target': '보드가 커서 정확한 점수는 구할 수 없습니다. 타일을 고르세요.',
    'too-large':
      '이어질 국면이 너무 많습니다. 제자리에 둘 타일을 빼고 약 9칸 이하가 남는 종반이어야 합니다. 더 작은 타일을 고르면 제자리에 두는 타일이 늘어납니다.',
    'tile-values': '이 보드에는 나올 수 있는 타일의 종류가 너무 많습니다. 14가지까지만 계산합니다.',
    stopped: '중단했습니다. 이어질 국면이 메모리 한도인 320 MB를 넘습니다. 더 작은 타일을 골라 보세요.',
  },
};
