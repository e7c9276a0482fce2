import type { ReactElement } from 'react';
import type { Work } from '../../formats/work';
import { Pane } from '../components/Pane';
import { Editor } from './editor/Editor';
import { useEdit } from './store';
import { changeWork, checkWork } from './working';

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
          <option value={chosen}>{chosen || 'Choose the symbol'}</option>
        )}
        {functions.map((name) => (
          <option key={name}>{name}</option>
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

export function SourcePane({ work }: { work: Work }): ReactElement {
  const opened = useEdit((state) => state.opened);
  const listing = useEdit((state) => state.attempt?.review.listing);
  const wanted = useEdit((state) => state.reveal?.file ?? state.file);
  const files = [...(work.elf ? [] : work.files), ...(listing ? [listing] : [])];
  const file = files.find(({ name }) => name === wanted) ?? files.at(0);
  const aside = (
    <>
      <span className="wide-only">The margin has each line's cycles.</span>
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
        <code className="clipped">{work.files[0].name}</code>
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
        <Editor key={opened} file={file} readOnly={file === listing} />
      ) : (
        <p className="empty">An ELF file has no source to show.</p>
      )}
    </Pane>
  );
}
