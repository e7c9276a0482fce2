import type { ReactElement } from 'react';
import { targetOf } from '../../catalog/types';
import { FIRST_KEY_AGREEMENT } from '../../formats/handshake-link';
import { formatCount } from '../../formats/units';
import { isChip, type ChipParty, type Computation, type Handshake } from '../../lab/handshake';
import { curveOf } from '../../lab/handshake/choices';
import { describeClock } from '../../machine/platform';
import { unbroken } from '../components/cost';
import { Figure } from '../components/Figure';
import { Pane } from '../components/Pane';
import type { Size } from '../components/size';
import { useHandshake } from './store';

/** The radio takes no time here, but its messages need room. */
const [LEFT, CROSSING, AXIS, MOST_HEIGHT] = [16, 44, 20, 190];
const CHARACTER_WIDTH = 6.4;

const timeOf = (seconds: number): string => unbroken(seconds, 's');

interface BarProps {
  readonly work: Computation;
  readonly label: string;
  readonly box: Size & { readonly x: number; readonly y: number };
}

function Bar({ work, label, box }: BarProps): ReactElement {
  const { id, cycles, seconds, joules, accepted } = work;
  const texts = [
    ...(joules === null ? [] : [`${label}: ${timeOf(seconds)}, ${unbroken(joules, 'J')}`]),
    `${label}: ${timeOf(seconds)}`,
    label,
    '',
  ];
  const fitting = texts.find(({ length }) => length * CHARACTER_WIDTH < box.width);
  const middle = box.y + box.height / 2;
  return (
    <g className={accepted ? `for-${label}` : 'refused'}>
      <title>{`${id}: ${formatCount(cycles)} cycles`}</title>
      <rect {...box} width={Math.max(2, box.width)} rx={2} />
      <text x={accepted ? box.x + box.width / 2 : box.x + box.width + 8} y={middle}>
        {accepted ? fitting : `refused after ${timeOf(seconds)}`}
      </text>
    </g>
  );
}

function draw({ a, b }: Handshake, size: Size): ReactElement {
  const chips = [a, b].filter(isChip);
  const keysDone = Math.max(...chips.map(({ publicKey }) => publicKey.seconds));
  const allDone = keysDone + Math.max(...chips.map(({ secret }) => secret.seconds));
  const scale = (size.width - LEFT - 2 * CROSSING) / allDone;
  const height = Math.min(MOST_HEIGHT, size.height);
  const lane = (height - AXIS) / 3;
  const secretsX = LEFT + keysDone * scale + CROSSING;
  const endX = size.width - CROSSING;
  const wire = (x: number, from: number, to: number): string =>
    `M${x + 3} ${(from + 0.5) * lane}L${x + CROSSING - 5} ${(to + 0.5) * lane}`;
  return (
    <g transform={`translate(0 ${(size.height - height) / 2})`}>
      <marker
        id="arrow"
        viewBox="0 0 6 6"
        refX={5}
        refY={3}
        markerWidth={6}
        markerHeight={6}
        orient="auto"
      >
        <path d="M0 0L6 3L0 6z" />
      </marker>
      <path className="lane" d={`M${LEFT} ${1.5 * lane}H${size.width}`} />
      <text className="caption lane-name" x={(secretsX + endX) / 2} y={1.5 * lane}>
        gateway
      </text>
      {[a, b].map((party, index) => {
        const box = { y: 2 * index * lane, height: lane };
        return (
          <g key={index}>
            <text className="who" x={5} y={box.y + lane / 2}>
              {'AB'[index]}
            </text>
            {isChip(party) ? (
              <>
                <Bar
                  work={party.publicKey}
                  label="key"
                  box={{ ...box, x: LEFT, width: party.publicKey.seconds * scale }}
                />
                <Bar
                  work={party.secret}
                  label="secret"
                  box={{ ...box, x: secretsX, width: party.secret.seconds * scale }}
                />
              </>
            ) : (
              <text className="caption" x={(secretsX + endX) / 2} y={box.y + lane / 2}>
                WebCrypto, not timed
              </text>
            )}
            <path className="wire" d={wire(secretsX - CROSSING, 2 * index, 2 - 2 * index)} />
          </g>
        );
      })}
      {a.secret.accepted && (
        <>
          <path className="wire" d={wire(endX, 0, 2)} />
          <text className="caption lane-name" x={endX - 12} y={1.5 * lane}>
            message
          </text>
        </>
      )}
      {[
        [LEFT, '0'],
        [secretsX - CROSSING / 2, timeOf(keysDone)],
        [endX + CROSSING / 2, timeOf(allDone)],
      ].map(([x, time]) => (
        <text key={x} className="caption" x={x} y={height - AXIS / 2 + 2}>
          {time}
        </text>
      ))}
    </g>
  );
}

function Run({ work: { id, cycles, link } }: { work: Computation }): ReactElement {
  const count = formatCount(cycles);
  return (
    <td>
      {link ? (
        <a href={link} title={`Open this ${id} in Explore`}>
          {count}
        </a>
      ) : (
        count
      )}
    </td>
  );
}

function describeBoards({ a, b }: Handshake, withBrowser = false): string {
  const named = ({ secret }: ChipParty): string => {
    const { board } = targetOf(secret.id);
    return `${board.name}, ${describeClock(board)}`;
  };
  if (!isChip(b)) return `A: ${named(a)}. B: this browser.`;
  const boards = named(a) === named(b) ? named(a) : `A: ${named(a)}. B: ${named(b)}.`;
  const isLacking = withBrowser && curveOf(a.secret.id)?.id === FIRST_KEY_AGREEMENT;
  return isLacking ? `This browser offers no X25519 here, so B is a chip. ${boards}` : boards;
}

export function Clock(): ReactElement {
  const handshake = useHandshake((state) => state.handshake);
  const withBrowser = useHandshake((state) => state.withBrowser);
  const aside = 'The radio and AES are not counted';
  return (
    <Pane
      title="Time and energy"
      className="fills clock"
      aside={<span className="clipped">{aside}</span>}
    >
      {handshake && (
        <>
          <Figure label="A timeline of both nodes; the table has its figures">
            {(size) => draw(handshake, size)}
          </Figure>
          <table>
            <caption className="soft">{describeBoards(handshake, withBrowser)}</caption>
            <thead>
              <tr>
                {['Node', 'Key, cycles', 'Secret, cycles', 'Time', 'Energy'].map(
                  (heading, column) => (
                    <th key={heading} className={column === 0 ? 'left' : ''}>
                      {heading}
                    </th>
                  ),
                )}
              </tr>
            </thead>
            <tbody>
              {[handshake.a, handshake.b].filter(isChip).map((party, index) => (
                <tr key={index}>
                  <th>{'AB'[index]}</th>
                  <Run work={party.publicKey} />
                  <Run work={party.secret} />
                  <td>{timeOf(party.seconds)}</td>
                  <td>{party.joules === null ? 'not published' : unbroken(party.joules, 'J')}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
    </Pane>
  );
}
