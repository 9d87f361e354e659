// A picture that has been read, before its puzzle goes on the board.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Corners } from "../photo/Corners.js";
import { Review } from "../photo/Review.js";
import { type Photo, photo } from "../state/photo.js";
import { Dialog } from "./Dialog.js";

export function FromPicture({ shown }: { shown: Photo }): JSX.Element {
  // Another reading ends the moving.
  const [moving, setMoving] = useState<Photo>();
  const { scan } = shown;
  const isMoving = !scan || moving === shown;
  return (
    <Dialog title="From your picture" onClose={() => (photo.value = null)}>
      {scan && (
        <Review key={scan} scan={scan} isHidden={isMoving} onCorners={() => setMoving(shown)} />
      )}
      {isMoving && <Corners key={shown.pixels} photo={shown} onBack={() => setMoving(undefined)} />}
    </Dialog>
  );
}
