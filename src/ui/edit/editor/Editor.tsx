import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { indentUnit } from '@codemirror/language';
import { lintGutter, setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState, type Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { WorkFile } from '../../../formats/work';
import type { Review } from '../../../lab/work/review';
import { siteStack } from '../../../toolchain/image';
import { useEdit } from '../store';
import { changeFile, checkWork } from '../working';
import { cyclesGutter, showCycles } from './cycles-gutter';
import './Editor.css';
import { avrAssembly } from './language';

function stateFor({ name, text }: WorkFile, readOnly: boolean): EditorState {
  return EditorState.create({
    doc: text,
    extensions: [
      lintGutter(),
      lineNumbers(),
      cyclesGutter,
      history(),
      highlightActiveLine(),
      avrAssembly,
      indentUnit.of('    '),
      EditorState.readOnly.of(readOnly),
      EditorView.contentAttributes.of({ 'aria-label': `Source of ${name}`, tabindex: '0' }),
      keymap.of([
        { key: 'Mod-Enter', run: () => (void checkWork(), true) },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) changeFile(name, state.doc.toString());
      }),
    ],
  });
}

/** A mark inside a macro also shows at the lines that call it. */
function diagnosticsIn(file: string, doc: Text, { problems }: Review): Diagnostic[] {
  return problems.flatMap(({ kind, summary, marks }) =>
    marks.flatMap(({ site, role }) => {
      const here = (kind === 'syntax' ? [site] : siteStack(site)).find(
        (each) => each.file === file,
      );
      if (!here || here.line > doc.lines) return [];
      const { from, to, text } = doc.line(here.line);
      const message = kind === 'syntax' ? role : `This ${role}. ${summary}`;
      return { from: from + Math.max(0, text.search(/\S/)), to, severity: 'error', message };
    }),
  );
}

interface Props {
  readonly file: WorkFile;
  readonly readOnly: boolean;
}

/** Give it a new key for a new work. Until then, each file keeps its undo history. */
export function Editor({ file, readOnly }: Props): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const [view] = useState(() => new EditorView());
  const [states] = useState(() => new Map<string, EditorState>());
  const attempt = useEdit((state) => state.attempt);
  const reveal = useEdit((state) => state.reveal);
  const { name, text } = file;
  const latest = useRef(file);
  useEffect(() => {
    latest.current = file;
  });

  useEffect(() => {
    box.current?.append(view.dom);
    return () => view.dom.remove();
  }, [view]);

  const fixedText = readOnly && text;
  useEffect(() => {
    view.setState((!readOnly && states.get(name)) || stateFor(latest.current, readOnly));
    return () => void states.set(name, view.state);
  }, [view, states, name, readOnly, fixedText]);

  useEffect(() => {
    // Line numbers from before an edit would point at the wrong lines.
    const checked = attempt?.work.files.find((each) => each.name === name);
    if (!attempt || (checked && checked.text !== latest.current.text)) return;
    const { review } = attempt;
    view.dispatch(setDiagnostics(view.state, diagnosticsIn(name, view.state.doc, review)), {
      effects: showCycles.of(review.lineCycles.get(name) ?? new Map()),
    });
  }, [view, attempt, name]);

  useEffect(() => {
    if (reveal?.file !== name || reveal.line > view.state.doc.lines) return;
    const anchor = view.state.doc.line(reveal.line).from;
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
  }, [view, reveal, name]);

  return <div ref={box} className="editor fills" />;
}
