import type { ReactElement } from 'react';
import { hasSameFiles, type Work } from '../../formats/work';
import { chipField, chipOf } from '../../lab/work/chip';
import { isBinary } from '../../lab/work/units';
import { sourceNameOf } from '../../toolchain/binary/cpp-names';
import { PROCESSORS } from '../../targets';
import { ChipSelect } from '../components/ChipSelect';
import { Pane } from '../components/Pane';
import { changeWork, claim } from './changing';
import { checkWork } from './checking';
import { DraftName } from './DraftName';
import { Editor } from './editor/Editor';
import { currentReview, useEdit } from './store';

/** A C++ function's plain name, with its symbol too where overloads share the name. */
function captionOf(symbol: string, symbols: readonly string[]): string {
  const name = sourceNameOf(symbol);
  const isShared = symbols.some((other) => other !== symbol && sourceNameOf(other) === name);
  return isShared && name !== symbol ? `${name} (${symbol})` : name;
}

/** A list where there are symbols to choose from, and otherwise for a binary, an address. */
function Entry({ work }: { work: Work }): ReactElement | undefined {
  const review = useEdit((state) => state.attempt?.review);
  const { functions = [], entry, listing } = review ?? {};
  const chosen = work.symbol ?? entry?.label ?? '';
  if (functions.length > 1 || (functions.length > 0 && !entry)) {
    const choose = (symbol: string): void => {
      changeWork({ symbol });
      void checkWork();
    };
    return (
      <select
        className="mono"
        aria-label="Symbol"
        value={chosen}
        onChange={({ target }) => choose(target.value)}
      >
        {!functions.includes(chosen) && (
          <option value={chosen}>{sourceNameOf(chosen) || 'Choose the symbol'}</option>
        )}
        {functions.map((name) => (
          <option key={name} value={name}>
            {captionOf(name, functions)}
          </option>
        ))}
      </select>
    );
  }
  if (!listing && work.symbol === undefined) return undefined;
  return (
    <input
      className="mono entry"
      aria-label="Entry address"
      title="Where the routine starts: a label, or a byte address such as 0x1a4"
      placeholder={`starts at 0x${(entry?.address ?? 0).toString(16)}`}
      maxLength={200}
      value={work.symbol ?? ''}
      onChange={({ target }) => changeWork({ symbol: target.value || undefined })}
      onKeyDown={({ key }) => key === 'Enter' && void checkWork()}
    />
  );
}

interface Props {
  readonly work: Work;
  /** Outside a lesson, the draft can be named and its chip chosen. */
  readonly standalone?: boolean;
}

export function SourcePane({ work, standalone = false }: Props): ReactElement {
  const opened = useEdit((state) => state.opened);
  const stored = useEdit((state) => state.draft);
  // The disassembly depends on the files alone, so it stays while an entry is typed.
  const listing = useEdit(({ attempt }) =>
    attempt && hasSameFiles(attempt.work, work) ? attempt.review.listing : undefined,
  );
  const hasCycles = useEdit((state) => Boolean(currentReview(state)?.lineCycles.size));
  const wanted = useEdit((state) => state.file);
  const texts = work.files.filter((each) => !isBinary(work, each));
  const listings = listing ? [listing] : [];
  const files = work.elf ? [...listings, ...texts] : [...texts, ...listings];
  const file = files.find(({ name }) => name === wanted) ?? files.at(0);
  const aside = (
    <>
      {standalone && <DraftName stored={stored} draft={stored?.draft ?? { saved: 0, work }} />}
      {hasCycles && <span className="wide-only clipped">The margin has each line's cycles.</span>}
      {standalone && !work.rules && (
        <ChipSelect
          chosen={chipOf(work)}
          among={PROCESSORS}
          onChoose={(id) => claim(chipField(id))}
        />
      )}
      <Entry work={work} />
      {files.length > 1 ? (
        <select
          className="mono"
          aria-label="File"
          value={file?.name}
          onChange={({ target }) => useEdit.setState({ file: target.value, reveal: undefined })}
        >
          {files.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      ) : (
        <code className="clipped">
          {(work.elf && !listing && file ? file : work.files[0]).name}
        </code>
      )}
    </>
  );
  return (
    <Pane
      title={file && file === listing ? 'Disassembly' : 'Source'}
      className="fills source"
      aside={aside}
    >
      {file ? (
        <Editor key={`${opened} ${file.name}`} file={file} readOnly={file === listing} />
      ) : (
        <p className="empty">An ELF file has no source to show.</p>
      )}
    </Pane>
  );
}
