// The whole picture, with four handles to drag onto the grid's corners.

import type { Place } from "ninefold/manual";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { type Photo, readWithin } from "../state/photo.js";
import { sentence } from "../words.js";
import { ARROWS } from "./arrows.js";
import { Picture } from "./Picture.js";

/** How far an arrow key moves a handle, as a share of the picture's longer side. */
const KEY_STEP = 0.01;

export function Corners({ photo, onBack }: { photo: Photo; onBack(): void }): JSX.Element {
  const { width, height } = photo.pixels;
  const frame = useRef<HTMLDivElement>(null);
  const inside = ([x, y]: Place): Place => [
    Math.min(Math.max(x, 0), width),
    Math.min(Math.max(y, 0), height),
  ];
  const [corners, setCorners] = useState(
    photo.scan?.corners.map(inside) ?? middleSquare(width, height),
  );
  const move = (index: number, place: Place): void =>
    setCorners((all) => all.map((old, at) => (at === index ? inside(place) : old)));
  const drag = (index: number, event: PointerEvent): void => {
    const box = frame.current?.getBoundingClientRect();
    if (!box || !(event.target as Element).hasPointerCapture(event.pointerId)) return;
    const scale = width / box.width;
    move(index, [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale]);
  };
  const nudge = (index: number, [x, y]: Place, event: KeyboardEvent): void => {
    const [arrow, step] = [ARROWS[event.key], KEY_STEP * Math.max(width, height)];
    if (!arrow) return;
    event.preventDefault();
    move(index, [x + arrow.along * step, y + arrow.down * step]);
  };
  return (
    <>
      <p>
        {photo.failure && `${sentence(photo.failure)} `}Drag the four handles onto the corners of
        the grid.
      </p>
      <div class="photo" ref={frame} style={{ width: `min(100%, ${(55 * width) / height}dvh)` }}>
        <Picture pixels={photo.pixels} />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <polygon points={corners.join(" ")} />
        </svg>
        {corners.map((place, index) => (
          <button
            class="handle"
            aria-label={`Corner ${index + 1}; arrow keys move it`}
            style={{ left: `${(100 * place[0]) / width}%`, top: `${(100 * place[1]) / height}%` }}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={(event) => drag(index, event)}
            onKeyDown={(event) => nudge(index, place, event)}
          />
        ))}
      </div>
      <div class="row even">
        <button class="primary" onClick={() => void readWithin(photo, corners)}>
          Read this grid
        </button>
        {photo.scan && <button onClick={onBack}>Back</button>}
      </div>
    </>
  );
}

function middleSquare(width: number, height: number): Place[] {
  const [x, y, reach] = [width / 2, height / 2, 0.38 * Math.min(width, height)];
  return [
    [x - reach, y - reach],
    [x + reach, y - reach],
    [x + reach, y + reach],
    [x - reach, y + reach],
  ];
}
