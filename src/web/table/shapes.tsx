import type { VNode } from "preact";
import type { Piece } from "./pieces.js";

/** A piece to scale, in inches with +y up. `reach` is the inches that a finger needs. */
export function Shape({ piece, reach }: { piece: Piece; reach: number }): VNode {
  const { sort, value, bases = [], caption, handles } = piece;
  const [x, y] = handles[0].at;
  const { rect, circle } = value as { rect?: number[]; circle?: number[] };
  if (rect) return <rect class="ground" x={x} y={y} width={rect[2]} height={rect[3]} />;
  if (circle) return <circle class="ground" cx={x} cy={y} r={circle[2]} />;
  const end = handles[2]?.at ?? [x, y];
  const top = Math.max(y + 0.8 * reach, ...bases.map((base) => base.y + base.radius));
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
      {caption && (
        <text
          transform={`translate(${(x + end[0]) / 2} ${top + 0.95 * reach}) scale(1 -1)`}
          font-size={0.85 * reach}
          stroke-width={0.25 * reach}
        >
          {caption}
        </text>
      )}
    </>
  );
}

const CROSSHAIRS = "M-.7 0a.7 .7 0 1 0 1.4 0a.7 .7 0 1 0 -1.4 0M-1.1 0H-.4M.4 0H1.1M0 -1.1V-.4M0 .4V1.1";
