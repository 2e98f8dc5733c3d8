import type { JSX } from 'preact';
import { tileClass } from '../board/tile.ts';
import { Dialog } from './controls.tsx';
import { messages } from './i18n.ts';
import { shellText } from './messages.ts';
import './help.css';

const helpText = messages(
  {
    rules:
      'Each move slides every tile as far as it goes. Two equal tiles that meet merge into one, once a move. Then a new tile appears. Make 2048 to win.',
    example: 'Moved left, 2 2 4 8 becomes 4 4 8.',
    move: 'Move',
    swipe: 'or swipe or drag',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    read: 'Read the cells',
    readHow: 'on the board, then arrows',
    saved:
      'Every move is saved on this device. A game with an undo, a hint or autoplay counts as assisted, and has its own best score.',
  },
  {
    rules:
      '한 번 움직이면 모든 타일이 끝까지 밀립니다. 같은 타일 둘이 만나면 하나로 합쳐지며, 한 수에 한 번만 합쳐집니다. 그다음 새 타일이 나옵니다. 2048을 만들면 승리합니다.',
    example: '2 2 4 8을 왼쪽으로 밀면 4 4 8이 됩니다.',
    move: '이동',
    swipe: '또는 밀기, 드래그',
    undo: '되돌리기',
    redo: '다시 하기',
    hint: '힌트',
    read: '칸 읽기',
    readHow: '보드에서 누른 뒤 방향키',
    saved:
      '모든 수는 이 기기에 저장됩니다. 되돌리기, 힌트, 자동 플레이를 쓴 게임은 도움을 사용한 게임으로, 최고 점수를 따로 기록합니다.',
  },
);

function Tiles({ values }: { values: readonly number[] }): JSX.Element[] {
  return values.map((value, place) => (
    <span key={place} class={tileClass(value)}>
      {value}
    </span>
  ));
}

export function HelpDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const text = helpText.value;
  const command = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
  return (
    <Dialog title={shellText.value.help} onClose={onClose}>
      <p>{text.rules}</p>
      <div class="help-example" role="img" aria-label={text.example}>
        <Tiles values={[2, 2, 4, 8]} />
        <kbd>←</kbd>
        <Tiles values={[4, 4, 8]} />
      </div>
      <dl class="help-keys">
        <dt>{text.move}</dt>
        <dd>
          <kbd>← ↑ ↓ →</kbd> <kbd>WASD</kbd> <kbd>HJKL</kbd> {text.swipe}
        </dd>
        <dt>{text.undo}</dt>
        <dd>
          <kbd>{command}+Z</kbd>
        </dd>
        <dt>{text.redo}</dt>
        <dd>
          <kbd>{command}+Shift+Z</kbd>
        </dd>
        <dt>{text.hint}</dt>
        <dd>
          <kbd>T</kbd>
        </dd>
        <dt>{text.read}</dt>
        <dd>
          <kbd>Enter</kbd> {text.readHow}
        </dd>
      </dl>
      <p class="muted">{text.saved}</p>
    </Dialog>
  );
}
