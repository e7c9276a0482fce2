import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';

/** The most that the largest QR code holds. */
const MOST_BYTES = 2953;

/** Always dark on light, which every scanner reads. */
export function QrCode({ url }: { url: string }): ReactElement {
  const code = useMemo(
    () => url.length <= MOST_BYTES && encode(url, { ecc: 'L', border: 4 }),
    [url],
  );
  if (!code) return <p className="soft">This link is too long for a QR code.</p>;
  const path = code.data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      className="qr-code"
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${code.size} ${code.size}`}
      shapeRendering="crispEdges"
    >
      <rect width={code.size} height={code.size} fill="#fff" />
      <path d={path.join('')} fill="#000" />
    </svg>
  );
}
