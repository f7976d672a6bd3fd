import type { VNode } from "preact";
import { placeCaptions } from "../../report/charts/captions.js";
import type { Box } from "../../report/charts/map.js";
import { boundsOf, type Piece } from "./pieces.js";

/** A piece to scale, in inches with +y up. `reach` is the inches that a finger needs. */
export function Shape({ piece, reach }: { piece: Piece; reach: number }): VNode {
  const { sort, value, bases = [], handles } = piece;
  const [x, y] = handles[0].at;
  const { rect, circle } = value as { rect?: number[]; circle?: number[] };
  if (rect) return <rect class="ground" x={x} y={y} width={rect[2]} height={rect[3]} />;
  if (circle) return <circle class="ground" cx={x} cy={y} r={circle[2]} />;
  const end = handles[2]?.at ?? [x, y];
  return (
    <>
      <circle class="grip" cx={x} cy={y} r={1.2 * reach} />
      <path class="grip" d={`M${x} ${y}L${end}`} stroke-width={2 * reach} />
      {sort === "enemy" &&
        bases.map(({ x, y, radius }, index) => <circle key={index} class="zone" cx={x} cy={y} r={radius + 1} />)}
      {bases.map(({ x, y, radius }, index) => (
        <circle key={index} class="base" cx={x} cy={y} r={radius} />
      ))}
      <g transform={`translate(${x} ${y}) scale(${reach})`}>
        {sort === "toward" && <path class="base" d="M0 -.5L.5 0L0 .5L-.5 0Z" />}
        {(sort === "aim" || sort === "host") && <path class="halo" d={CROSSHAIRS} />}
        {(sort === "aim" || sort === "host") && <path class="cross" d={CROSSHAIRS} />}
      </g>
    </>
  );
}

/** The pieces' names, each where it hides least. */
export function Captions({ pieces, reach, table }: { pieces: Piece[]; reach: number; table: Box }): VNode {
  const named = pieces.filter(({ caption }) => caption);
  const size = 0.85 * reach;
  const sized = named.map((piece) => {
    const { x, y, width, depth } = boundsOf(piece);
    // Crosshairs are as large as a finger, whatever they stand for.
    const margin = Math.max(0, reach - Math.min(width, depth) / 2) * (piece.bases && piece.sort !== "host" ? 0.2 : 1);
    const of = { x: x - margin, y: y - margin, width: width + 2 * margin, depth: depth + 2 * margin };
    return { of, width: 0.62 * size * (String(piece.caption).length + 1), depth: 1.3 * size };
  });
  return (
    <g class="captions" font-size={size} stroke-width={0.25 * reach}>
      {placeCaptions(sized, table).map(({ x, y }, index) => (
        <text key={index} transform={`translate(${x} ${y}) scale(1 -1)`}>
          {named[index].caption}
        </text>
      ))}
    </g>
  );
}

const CROSSHAIRS = "M-.7 0a.7 .7 0 1 0 1.4 0a.7 .7 0 1 0 -1.4 0M-1.1 0H-.4M.4 0H1.1M0 -1.1V-.4M0 .4V1.1";
