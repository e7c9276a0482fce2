import type { ReactElement } from 'react';
import { loadedRoutine } from '../../../catalog/families';
import { inPublishedRows } from '../../../catalog/literature/figures';
import { targetOf, type PublishedInstructions } from '../../../catalog/types';
import { formatCount, formatPercent } from '../../../formats/units';
import type { RunReport } from '../../../lab/report';
import { Pane } from '../../components/Pane';
import { PublishedTable } from '../../components/PublishedTable';

function BesidePaper({
  report,
  table,
}: {
  report: RunReport;
  table: PublishedInstructions;
}): ReactElement {
  const mnemonics = Object.fromEntries(
    report.mnemonics.map((each) => [each.mnemonic, each.cycles]),
  );
  const measured = inPublishedRows({ ...report, mnemonics }, table);
  const rows = table.rows.map(({ label, cycles }, index) => ({
    label: <code>{label}</code>,
    measured: measured[index],
    published: cycles,
  }));
  return (
    <>
      <PublishedTable heading="Core cycles" columns={table.columns} rows={rows} />
      <p className="note">Published in {table.source}.</p>
    </>
  );
}

export function Instructions({ report }: { report: RunReport }): ReactElement {
  const table = loadedRoutine(report.id).publishedInstructions;
  const kind = targetOf(report.id).isCircuit ? 'Command' : 'Instruction';
  return (
    <Pane title={`${kind}s executed`} className="fills">
      {table && <BesidePaper report={report} table={table} />}
      <table>
        <thead>
          <tr>
            <th className="left">{kind === 'Command' ? kind : 'Mnemonic'}</th>
            <th>Times</th>
            <th>Cycles</th>
            <th>Share</th>
          </tr>
        </thead>
        <tbody>
          {report.mnemonics.map(({ mnemonic, executions, cycles }) => (
            <tr key={mnemonic}>
              <th className="mono">{mnemonic}</th>
              <td>{formatCount(executions)}</td>
              <td>{formatCount(cycles)}</td>
              <td>{formatPercent(cycles, report.cycles)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Pane>
  );
}
