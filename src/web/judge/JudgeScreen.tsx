import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DEFAULT_PROBLEM, PROBLEM_NAMES, type ProblemName, problemNamed } from '../../judge/names.ts';
import { listenForPastes } from '../input/pastes.ts';
import { Switch } from '../solver/Switch.tsx';
import { browserDevice } from '../storage/browser-device.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Button } from '../ui/controls.tsx';
import { download } from '../ui/download.ts';
import { reportLoadFailure } from '../ui/lazy.tsx';
import { notices } from '../ui/notices.ts';
import { rewriteAddress, route } from '../ui/router.ts';
import * as icons from '../ui/screen-icons.ts';
import { solverText } from '../ui/screen-texts.ts';
import { shellText, language as spokenLanguage } from '../ui/texts.ts';
import { COMMAND_ARCHIVE } from './archive.generated.ts';
import { Desk } from './desk.ts';
import { MOST_CHARACTERS } from './draft.ts';
import { Editor, selectLine } from './Editor.tsx';
import { judgeSubmission } from './judging.ts';
import {
  LANGUAGE_KEYS,
  PROGRAMMING_LANGUAGES,
  type ProgrammingLanguage,
  runsOnPage,
} from './programming-languages.ts';
import { Statement } from './Statement.tsx';
import { judgeTexts, loadJudgeTexts, type Texts } from './texts.ts';
import { Verdict } from './Verdict.tsx';
import './judge.css';

/** It outlives the screen, so judging goes on during a look at another, and the verdict is still there. */
const desk = new Desk(browserDevice, judgeSubmission);

/** Takes a file or a text in place of the draft, and offers that back. */
async function replaceSource(given: string | Blob): Promise<void> {
  const source = typeof given === 'string' ? given : await desk.read(given);
  if (source === undefined) return;
  const before = desk.draft.peek();
  desk.edit(source.replace(/\r\n?/g, '\n'));
  if (before.source.trim() === '' || before.source === desk.draft.peek().source) return;
  notices.show({
    topic: 'draft',
    kind: 'lasting',
    text: () => judgeTexts.value!.page.replaced,
    action: { label: () => judgeTexts.value!.page.undo, run: () => desk.change(before) },
  });
}

export function JudgeScreen(): JSX.Element | null {
  const visit = route.value;
  const texts = judgeTexts.value;
  const { problem } = desk.draft.value;

  useLayoutEffect(() => void loadJudgeTexts().catch(reportLoadFailure), [spokenLanguage.value]);
  useLayoutEffect(() => {
    const linked = problemNamed(visit.argument);
    if (linked && linked !== problem) desk.change({ problem: linked });
    else if (!linked && visit.argument)
      notices.show({ topic: 'link', kind: 'problem', text: () => shellText.value.unknownLink });
    const stop = listenForPastes((pasted) => replaceSource(typeof pasted === 'string' ? pasted : pasted[0]!));
    return () => {
      stop();
      notices.dismiss('draft');
    };
  }, [visit]);

  if (!texts) return null;
  const choose = (name: ProblemName): void => {
    desk.change({ problem: name });
    rewriteAddress(`judge/${name}`);
  };
  return (
    <div class="page judge">
      <h1 class="visually-hidden">{solverText.value.pages.judge}</h1>
      <Switch current="judge" />
      <section class="card statement">
        <label class="field">
          {texts.page.problem}
          <select
            value={problem}
            onChange={({ currentTarget }) => choose(currentTarget.value as ProblemName)}
          >
            {PROBLEM_NAMES.map((name) => (
              <option key={name} value={name}>
                {texts.statements.problems[name].source} · {texts.statements.problems[name].title}
              </option>
            ))}
          </select>
        </label>
        <Statement problem={problem} texts={texts} />
      </section>
      <Solution texts={texts} />
    </div>
  );
}

function Solution({ texts }: { texts: Texts }): JSX.Element {
  const text = texts.page;
  const { language } = desk.draft.value;
  const [refusal, last] = [desk.refusal.value, desk.last.value];
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const verdict = useRef<HTMLDivElement>(null);
  const submit = (): void => {
    notices.dismiss('draft');
    desk.submit();
  };

  useLayoutEffect(() => {
    const heading = verdict.current!.querySelector('h2');
    if (!heading) return;
    notices.announce(heading.textContent);
    // A student who has gone back to typing keeps their place.
    if (!desk.isOutdated || document.activeElement !== field.current)
      verdict.current!.scrollIntoView({ block: 'nearest' });
  }, [last]);

  return (
    <div class="solution">
      <section class="card">
        <div class="solution-head">
          <label class="field">
            {text.language}
            <select
              value={language}
              onChange={({ currentTarget }) =>
                desk.change({ language: currentTarget.value as ProgrammingLanguage })
              }
            >
              {LANGUAGE_KEYS.map((key) => (
                <option key={key} value={key}>
                  {PROGRAMMING_LANGUAGES[key].name}
                </option>
              ))}
            </select>
          </label>
          <Button label={text.openFile} icon={icons.OPEN} onClick={() => picker.current!.click()} />
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) replaceSource(file);
              // So that the same file can be opened again after a change.
              currentTarget.value = '';
            }}
          />
        </div>
        <Editor desk={desk} text={text} field={field} onSubmit={submit} />
        {(refusal || !desk.isSaved.value) && (
          <p class="error" role="alert">
            {refusal ? text.refusals(MOST_CHARACTERS)[refusal] : text.notSaved}
          </p>
        )}
        {(runsOnPage(language) || desk.progress.value) && <Submitting texts={texts} onSubmit={submit} />}
        {!runsOnPage(language) && <Command text={text} />}
      </section>
      <div ref={verdict}>
        {last && (
          <Verdict desk={desk} texts={texts} onShowLine={(line) => selectLine(field.current!, line)} />
        )}
      </div>
    </div>
  );
}

function Submitting({
  texts: { page, judge },
  onSubmit,
}: {
  texts: Texts;
  onSubmit: () => void;
}): JSX.Element {
  const progress = desk.progress.value;
  const button = useRef<HTMLDivElement>(null);
  const stage = progress && { ...judge.stages, ...page.stages }[progress.stage];
  const cancel = (): void => {
    desk.cancel();
    button.current!.querySelector('button')!.focus();
  };
  return (
    <div ref={button} class="submitting">
      <Button
        primary
        label={page.submit}
        icon={icons.PLAY}
        disabled={desk.isJudgingDraft}
        onClick={onSubmit}
      />
      <div>
        <p class="muted" aria-live="polite">
          {stage ?? page.onDevice}
        </p>
        {progress && <progress aria-label={stage} value={progress.share ?? 0} />}
      </div>
      {progress && <Button label={page.cancel} onClick={cancel} />}
    </div>
  );
}

/** The command comes from this very site, so it needs nothing installed but Node and the compiler. */
function Command({ text }: { text: Texts['page'] }): JSX.Element {
  const { problem, language, source } = desk.draft.value;
  const { name, file } = PROGRAMMING_LANGUAGES[language];
  const words = [
    // Newer versions of npm take a package from an address only when they are told to.
    `npx --yes --allow-remote=all ${new URL(COMMAND_ARCHIVE, location.href)}`,
    problem !== DEFAULT_PROBLEM && `--problem ${problem}`,
    `--lang ${spokenLanguage.value} ${file}`,
  ];
  return (
    <div class="command">
      <p>{text.needsCommand(name, language !== 'typescript')}</p>
      {source.trim() !== '' && (
        <Button
          label={text.save(file)}
          icon={icons.DOWNLOAD}
          onClick={() => download(file, source, 'application/octet-stream')}
        />
      )}
      <CopyField
        key={words.join()}
        label={text.command}
        note={text.commandNote(file)}
        value={words.filter(Boolean).join(' ')}
      />
    </div>
  );
}
