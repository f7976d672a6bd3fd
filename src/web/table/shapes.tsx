import type { VNode } from "preact";
import { basesOf, type PlacedModel } from "../../rules/table.js";
import { DEFAULT_BASE } from "../../units/values.js";
import type { Piece } from "./pieces.js";

interface ShapeProps {
  piece: Piece;
  /** The inches that a finger needs. */
  reach: number;
}

function Models({ piece, reach }: ShapeProps): VNode {
  const line = { base: DEFAULT_BASE, ...piece.value } as PlacedModel;
  const bases = basesOf(line);
  return (
    <>
      <path class="grip" d={`M${line.at}L${line.to ?? line.at}`} stroke-width={2 * reach} />
      {piece.sort === "enemy" &&
        bases.map(({ x, y, radius }, index) => <circle key={index} class="zone" cx={x} cy={y} r={radius + 1} />)}
      {bases.map(({ x, y, radius }, index) => (
        <circle key={index} class="base" cx={x} cy={y} r={radius} />
      ))}
    </>
  );
}

/** A piece to scale, in inches with +y up. */
export function Shape({ piece, reach }: ShapeProps): VNode {
  const { sort, value, handles } = piece;
  const [x, y] = handles[0].at;
  const { rect, circle } = value as { rect?: number[]; circle?: number[] };
  if (rect) return <rect class="ground" x={x} y={y} width={rect[2]} height={rect[3]} />;
  if (circle) return <circle class="ground" cx={x} cy={y} r={circle[2]} />;
  if (value.at) return <Models piece={piece} reach={reach} />;
  const isUnit = sort === "attacker" || sort === "defender";
  return (
    <g transform={`translate(${x} ${y}) scale(${reach} ${-reach})`}>
      <circle class="grip" r={1.2} />
      {sort === "toward" ? <path class="base" d="M0 -.6L.6 0L0 .6L-.6 0Z" /> : <circle class="base" r={0.62} />}
      {sort === "aim" && <path class="cross" d="M-1 0H-.25M.25 0H1M0 -1V-.25M0 .25V1" />}
      {(isUnit || piece.path.length > 1) && (
        <text y={-1.5} font-size={0.85}>
          {handles[0].label}
        </text>
      )}
    </g>
  );
}
