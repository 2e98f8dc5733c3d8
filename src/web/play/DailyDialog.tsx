import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Daily, describeResult, playDaily, readDailies, stateOf, today } from '../session/daily.ts';
import type { Session } from '../session/session.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { linkTo, redirect } from '../ui/router.ts';
import { dailyText, formatDay } from '../ui/screen-texts.ts';

const close = (): void => redirect('');

/** Today's game: the way into it, or its result. An earlier day's game that is on the board has its result too. */
export function DailyDialog({ session }: { session: Session }): JSX.Element | null {
  const text = dailyText.value;
  const dailies = useSignal<[Daily, Daily?]>();
  useLayoutEffect(() => {
    const read = async (): Promise<void> => {
      dailies.value = await readDailies(session);
    };
    read();
    return session.host.store.device.onOutsideChange(read);
  }, [session, dailies]);
  if (!dailies.value) return null;

  const [daily, earlier] = dailies.value;
  const state = stateOf(daily);
  const play = async (): Promise<void> => {
    // The date may have changed while this was open.
    await playDaily(session, state === 'new' ? today(session) : daily.day);
    close();
  };
  const isSpent = state === 'finished' || state === 'deleted';
  return (
    <Dialog title={text.title} onClose={close}>
      {earlier && <Result daily={earlier} />}
      <Result daily={daily} />
      <p class={isSpent ? 'muted' : undefined}>{text.notes[state]}</p>
      <button
        type="button"
        class={isSpent ? 'button' : 'button primary'}
        data-first-focus={!isSpent || undefined}
        onClick={play}
      >
        {isSpent ? text.again : text.play[state]}
      </button>
    </Dialog>
  );
}

function Result({ daily }: { daily: Daily }): JSX.Element | null {
  const result = describeResult(daily);
  if (!result) return null;
  const label = dailyText.value.result(formatDay(Date.parse(`${daily.day}T12:00`)));
  return <CopyField label={label} value={`${result}\n${linkTo('daily')}`} />;
}
