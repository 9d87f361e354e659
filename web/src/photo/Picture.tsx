// Pixels on the page.

import type { Pixels } from "ninefold/manual";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export function Picture({ pixels }: { pixels: Pixels }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, data } = pixels;
  useLayoutEffect(() => {
    const image = new ImageData(new Uint8ClampedArray(data), width, height);
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [pixels]);
  return <canvas ref={canvas} width={width} height={height} aria-hidden="true" />;
}
