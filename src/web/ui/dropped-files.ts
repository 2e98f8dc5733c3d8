import { signal } from '@preact/signals';
import { navigate } from './router.ts';

/** They wait here until Games is on screen to import them. */
export const droppedFiles = signal<readonly (File | string)[]>([]);

/** Left to itself, the browser would open a dropped file in place of the game. */
export function catchDroppedFiles(): void {
  const take = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type !== 'drop' || document.querySelector('dialog[open]')) return;
    droppedFiles.value = [...event.dataTransfer.files];
    navigate('games');
  };
  addEventListener('dragover', take);
  addEventListener('drop', take);
}
