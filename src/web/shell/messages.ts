import { messages } from './i18n.ts';

export const shellText = messages(
  {
    play: 'Play',
    puzzles: 'Puzzles',
    solver: 'Solver',
    games: 'Games',
    screens: 'Screens',
    help: 'How to play',
    close: 'Close',
    dismiss: 'Dismiss',
    reload: 'Reload',
    otherLanguage: '한국어',
    theme: { system: 'Theme: follows the system', light: 'Theme: light', dark: 'Theme: dark' },
    updateReady: 'A new version is ready.',
    loadFailed: 'This part of Tilefold could not be loaded. Your game is safe.',
    unknownLink: 'This link leads nowhere in this version of Tilefold.',
    badLink: {
      damaged: 'This link is damaged: it may have been cut short or altered. Your own game is untouched.',
      newer: 'This link was made by a newer version of Tilefold. Your own game is untouched.',
    },
    badSave: {
      damaged:
        'A saved game is damaged and could not be opened. Its data is kept, and is part of the export in Games.',
      newer: 'A game was saved by a newer version of Tilefold and cannot be opened here. Its data is kept.',
    },
    storageFailed:
      'Your progress is not being saved: this browser’s storage is full or blocked. You can play on.',
    storageNewer:
      'Your games were saved by a newer version of Tilefold and are kept. Moves made here are not saved.',
    directions: { L: 'Left', R: 'Right', U: 'Up', D: 'Down' },
  },
  {
    play: '플레이',
    puzzles: '퍼즐',
    solver: '솔버',
    games: '기록',
    screens: '화면',
    help: '게임 방법',
    close: '닫기',
    dismiss: '알림 닫기',
    reload: '새로고침',
    otherLanguage: 'English',
    theme: { system: '테마: 시스템 설정', light: '테마: 밝게', dark: '테마: 어둡게' },
    updateReady: '새 버전이 준비되었습니다.',
    loadFailed: '이 화면을 불러오지 못했습니다. 게임은 안전하게 남아 있습니다.',
    unknownLink: '이 버전의 Tilefold에서는 열 수 없는 링크입니다.',
    badLink: {
      damaged: '링크가 잘렸거나 변경되어 열 수 없습니다. 하던 게임은 그대로입니다.',
      newer: '더 새로운 버전의 Tilefold에서 만든 링크입니다. 하던 게임은 그대로입니다.',
    },
    badSave: {
      damaged: '저장된 게임이 손상되어 열 수 없습니다. 데이터는 보관되며, 기록 화면의 내보내기에 포함됩니다.',
      newer: '더 새로운 버전의 Tilefold에서 저장한 게임이라 열 수 없습니다. 데이터는 보관됩니다.',
    },
    storageFailed:
      '브라우저 저장 공간이 가득 찼거나 차단되어 진행 상황이 저장되지 않습니다. 게임은 계속할 수 있습니다.',
    storageNewer:
      '더 새로운 버전의 Tilefold에서 저장한 기록은 그대로 보관됩니다. 여기서 둔 수는 저장되지 않습니다.',
    directions: { L: '왼쪽', R: '오른쪽', U: '위', D: '아래' },
  },
);
