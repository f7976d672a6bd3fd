import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { roundStep } from "../../report/bins.js";
import { plain } from "../../report/numbers.js";
import type { Position, TableFields } from "../../rules/table.js";
import { change } from "../state/text.js";
import { dragging } from "../state/view.js";
import type { Handle, Piece } from "./pieces.js";
import { Captions, Shape } from "./shapes.js";

const SNAP = 0.5;
const FINGER_PIXELS = 14;
const ARROWS: Record<string, Position> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface BoardProps {
  table: TableFields["table"];
  pieces: Piece[];
  selected: Piece | undefined;
  onSelect(piece: Piece): void;
  /** What lies under the pieces. */
  children: ComponentChildren;
}

/** The table from above. A piece moves by a drag, or by the arrow keys. */
export function Board({ table: { width, depth }, pieces, selected, onSelect, children }: BoardProps): VNode {
  const plane = useRef<SVGGElement>(null);
  const drag = useRef<{ handle: Handle; offset: Position; within: number[][] }>(undefined);
  const [pixels, setPixels] = useState(600);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setPixels(contentRect.width || 600));
    observer.observe(plane.current?.ownerSVGElement as Element);
    return () => observer.disconnect();
  }, []);
  const reach = (FINGER_PIXELS * Math.max(width, depth) * 1.08) / pixels;

  /** How far a handle can go. A line stops when either end meets the edge. */
  const boundsOf = (piece: Piece, handle: Handle): number[][] => {
    const held = handle === piece.handles[0] && piece.handles.length > 2 ? piece.handles : [handle];
    return [width, depth].map((length, axis) => {
      const offsets = held.map(({ at }) => at[axis] - handle.at[axis]);
      return [-Math.min(...offsets), length - Math.max(...offsets)];
    });
  };
  const move = (handle: Handle, to: number[], within: number[][]): void => {
    const kept = to.map((inches, axis) =>
      Number(Math.min(within[axis][1], Math.max(within[axis][0], inches)).toFixed(2)),
    );
    change(...handle.movedTo(kept as Position));
  };
  const inchesAt = ({ clientX, clientY }: PointerEvent): Position => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(plane.current?.getScreenCTM()?.inverse());
    return [x, y];
  };
  const grab = (piece: Piece, handle: Handle) => ({
    role: "button" as const,
    tabindex: 0,
    "aria-label": `${handle.label}, at ${handle.at.map(plain).join(", ")}`,
    onFocus: () => onSelect(piece),
    onPointerDown(event: PointerEvent) {
      const [x, y] = inchesAt(event);
      drag.current = { handle, offset: [x, y], within: boundsOf(piece, handle) };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      // A touch leaves the focus where it was, and a text box would keep the keys.
      (event.currentTarget as SVGElement).focus({ preventScroll: true });
      dragging.value = true;
      onSelect(piece);
    },
    onPointerMove(event: PointerEvent) {
      if (!drag.current) return;
      const { handle: held, offset, within } = drag.current;
      const by = inchesAt(event).map((inches, axis) => Math.round((inches - offset[axis]) / SNAP) * SNAP);
      move(held, [held.at[0] + by[0], held.at[1] + by[1]], within);
    },
    onLostPointerCapture() {
      drag.current = undefined;
      dragging.value = false;
    },
    // Chromium ignores touch-action on the parts of an SVG, and would scroll the page.
    onTouchStart: (event: Event) => event.preventDefault(),
    onKeyDown(event: KeyboardEvent) {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const to = handle.at.map((inches, axis) => inches + arrow[axis] * (event.shiftKey ? SNAP / 2 : 1));
      move(handle, to, boundsOf(piece, handle));
    },
  });

  // Players measure in sixes.
  const apart = 6 * roundStep(Math.max(width, depth) / (pixels > 500 ? 72 : 36));
  const marks = (length: number): number[] =>
    Array.from({ length: Math.floor(length / apart) + 1 }, (_, mark) => mark * apart);
  const grid = [...marks(width).map((x) => `M${x} 0V${depth}`), ...marks(depth).map((y) => `M0 ${y}H${width}`)].join(
    "",
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: an SVG has no fieldset
    <svg
      class="board"
      role="group"
      aria-label="The table"
      viewBox={`${-1.9 * reach} ${-reach} ${width + 2.9 * reach} ${depth + 2.6 * reach}`}
    >
      <g font-size={0.8 * reach} class="marks">
        {marks(width).map((x) => (
          <text key={x} x={x} y={depth + reach}>{`${x}"`}</text>
        ))}
        {marks(depth).map((y) => y > 0 && <text key={y} x={-reach} y={depth - y}>{`${y}"`}</text>)}
      </g>
      <g ref={plane} transform={`matrix(1 0 0 -1 0 ${depth})`}>
        <svg width={width} height={depth} aria-hidden="true">
          <rect class="cloth" width={width} height={depth} />
          {children}
        </svg>
        <path class="grid" d={`${grid}M${width} 0V${depth}H0`} />
        {pieces.map((piece) => (
          <g
            key={piece.path.join()}
            class={`piece ${piece.sort} ${piece.path[0]} ${piece === selected ? "selected" : ""}`}
          >
            <g {...grab(piece, piece.handles[0])}>
              <Shape piece={piece} reach={reach} />
            </g>
            {piece === selected &&
              piece.handles.slice(1).map((handle) => (
                <g key={handle.label} {...grab(piece, handle)} transform={`translate(${handle.at}) scale(${reach})`}>
                  <circle class="grip" r={0.9} />
                  <rect class="handle" x={-0.35} y={-0.35} width={0.7} height={0.7} />
                </g>
              ))}
          </g>
        ))}
        <Captions pieces={pieces} reach={reach} table={{ x: 0, y: 0, width, depth }} />
      </g>
    </svg>
  );
}
