import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from '../session/session.ts';
import type { Head } from '../storage/patch.ts';
import { Button } from '../ui/controls.tsx';
import * as icons from '../ui/screen-icons.ts';
import { gamesText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import { downloadExport } from './export-file.ts';
import { GameList } from './GameList.tsx';
import { Library } from './library.ts';
import { ScoreChart } from './ScoreChart.tsx';
import { BestScores, Totals } from './Statistics.tsx';
import './games.css';

function sizeName({ rows, columns }: Head): string {
  return `${rows}×${columns}`;
}

export function GamesScreen({ session }: { session: Session }): JSX.Element {
  const library = Library.of(session);
  const text = gamesText.value;
  const chosenSize = useSignal('');
  const filePicker = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    library.refresh();
    const stopFollowing = session.host.store.device.onOutsideChange(() => library.refresh());
    return () => {
      stopFollowing();
      session.host.notices.dismiss('import');
      library.listing.value = undefined;
    };
  }, [library]);

  const listing = library.listing.value;
  const sizes = [...new Set(listing?.games.map(sizeName))].sort();
  const size = sizes.includes(chosenSize.value) ? chosenSize.value : '';
  const games = listing?.games.filter((game) => size === '' || sizeName(game) === size) ?? [];
  const importChosen = (): void => {
    const [file] = filePicker.current!.files ?? [];
    if (file) library.import(file);
    // Otherwise choosing the same file again would be no change.
    filePicker.current!.value = '';
  };

  return (
    <div class="page games">
      <div class="row">
        <h1>{shellText.value.games}</h1>
        <div class="row push">
          <Button icon={icons.SHARE} label={text.export} onClick={() => downloadExport(session)} />
          <Button icon={icons.DOWNLOAD} label={text.import} onClick={() => filePicker.current!.click()} />
          <input
            ref={filePicker}
            type="file"
            accept=".json,application/json"
            hidden
            onChange={importChosen}
          />
        </div>
      </div>
      {listing && listing.unreadable > 0 && <p class="error">{text.unreadable(listing.unreadable)}</p>}
      {listing && !listing.isKnown && <p class="card no-games">{text.unavailable}</p>}
      {listing?.isKnown && games.length === 0 && (
        <div class="card no-games">
          <p>{text.empty}</p>
          <a class="button primary" href="#/">
            {text.playNow}
          </a>
        </div>
      )}
      {games.length > 0 && (
        <>
          {sizes.length > 1 && (
            <select
              aria-label={text.size}
              value={size}
              onChange={({ currentTarget }) => {
                chosenSize.value = currentTarget.value;
              }}
            >
              <option value="">{text.allSizes}</option>
              {sizes.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          )}
          <Totals games={games} />
          <div class="overview">
            <ScoreChart games={games} />
            <BestScores bests={session.bests.value} />
          </div>
          <GameList games={games} session={session} />
        </>
      )}
    </div>
  );
}
