import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from '../session/session.ts';
import { Button } from '../ui/controls.tsx';
import * as icons from '../ui/screen-icons.ts';
import { gamesText } from '../ui/screen-texts.ts';
import { shellText } from '../ui/texts.ts';
import { GameList } from './GameList.tsx';
import { Importer, openReplay } from './Importer.tsx';
import { downloadExport, Library } from './library.ts';
import { BestScores, ProgressCard } from './ProgressCard.tsx';
import './games.css';

export function GamesScreen({ session }: { session: Session }): JSX.Element {
  const library = Library.of(session);
  const text = gamesText.value;
  const filePicker = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    library.refresh();
    const stopFollowing = session.host.store.device.onOutsideChange(() => library.refresh());
    return () => {
      stopFollowing();
      session.host.notices.dismiss('import');
      library.refusals.value = [];
      library.listing.value = undefined;
    };
  }, [library]);

  const listing = library.listing.value;
  const games = listing?.games ?? [];
  const importChosen = (): void => {
    library.import([...filePicker.current!.files!], openReplay);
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
          <input ref={filePicker} type="file" multiple hidden onChange={importChosen} />
        </div>
      </div>
      <Importer library={library} />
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
      {games.length > 0 && <ProgressCard heads={games} />}
      {listing && <BestScores bests={session.bests.value} />}
      {games.length > 0 && <GameList heads={games} session={session} />}
    </div>
  );
}
