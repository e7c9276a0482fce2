import { useState, type ReactElement } from 'react';
import { onTarget, targetOf } from '../../../catalog/types';
import type { RunReport } from '../../../lab/report';
import { PROCESSORS } from '../../../targets';
import { ChipSelect } from '../../components/ChipSelect';
import { Dialog } from '../../components/Dialog';
import { RoutineList } from '../../components/RoutineList';
import { ask } from '../../lab-client';
import { downloadProfile } from '../../profile';
import { downloadArduinoLibrary, downloadZip } from '../../zip';

export function ExportDialog({
  report,
  onClose,
}: {
  report: RunReport;
  onClose: () => void;
}): ReactElement {
  const [chosen, choose] = useState<readonly string[]>(report.code ? [] : [report.id]);
  const [chip, setChip] = useState(targetOf(report.id).id);
  const { isCircuit } = targetOf(report.id);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  function moveTo(next: string): void {
    setChip(next);
    choose(chosen.map((id) => onTarget(id, next)));
    setProblem('');
  }
  function start(): void {
    setBusy(true);
    setProblem('');
    downloadZip(
      'carrylab.zip',
      ask((lab) => lab.export(chosen)),
    ).then(onClose, (error: Error) => {
      setBusy(false);
      setProblem(error.message);
    });
  }
  function profile(): void {
    downloadProfile(
      { id: report.id, code: report.code, inputs: report.inputs },
      'on the inputs in its link',
    ).catch((error: Error) => setProblem(error.message));
  }
  function library(): void {
    downloadArduinoLibrary().then(onClose, (error: Error) => setProblem(error.message));
  }
  const action = (
    <>
      <button
        type="button"
        className="primary"
        disabled={busy || chosen.length === 0}
        onClick={start}
      >
        {busy ? 'Measuring…' : 'Download'}
      </button>
      {!isCircuit && (
        <button type="button" onClick={profile}>
          This run's profile, for speedscope
        </button>
      )}
    </>
  );
  return (
    <Dialog
      title={isCircuit ? 'Export as Verilog' : 'Export for firmware'}
      action={action}
      onClose={onClose}
    >
      {!isCircuit && (
        <p className="toolbar">
          <button type="button" onClick={library}>
            Arduino library
          </button>
          <span className="soft">
            X25519, Ed25519 and P-256, ready to use, for the IDE's “Add .ZIP Library”.
          </span>
        </p>
      )}
      <p className="soft">
        {isCircuit
          ? 'The Verilog that runs here, in one file, with a test bench that checks results and clocks.'
          : "Or choose raw routines: one assembly file for the chip's own tools, with a C header, an example and an Intel HEX image."}
      </p>
      {!isCircuit && (
        <p className="toolbar">
          <ChipSelect chosen={chip} among={PROCESSORS} onChoose={moveTo} />
          <span className="soft">
            The image and the header's figures are for this chip. The assembly adapts to any that it
            fits.
          </span>
        </p>
      )}
      <RoutineList chip={chip} chosen={chosen} onChange={choose} />
      <p className="bad" role="alert">
        {problem}
      </p>
    </Dialog>
  );
}
