// A picture that is being read and looked over. It stays in memory, and is never stored or sent.

import { signal } from "@preact/signals";
import type { Pixels, Place, Scan } from "ninefold/manual";

import type { Engine } from "../engine/engine.js";
import { perform, unlessCancelled } from "./task.js";

/** The limits of the command. */
const LARGEST_MIB = 64;
const MOST_MEGAPIXELS = 120;
/** The engine would shrink a larger picture itself, and more slowly. */
const WORKING_PIXELS = 4_000_000;
const STRAIGHTENED_SIDE = 800;

export interface Photo {
  pixels: Pixels;
  /** None if no grid was found. */
  scan?: Scan;
  /** Why not. */
  failure?: string;
}

export const photo = signal<Photo | null>(null);

export function isPicture({ type, name }: File): boolean {
  return type.startsWith("image/") || /\.(jpe?g|png|webp|hei[cf])$/i.test(name);
}

export function readPicture(file: File, notes: string[] = []): Promise<boolean> {
  const work = async (engine: Engine): Promise<void> => {
    const pixels = await unlessCancelled(decoded(file));
    photo.value = await engine.run("scan", pixels, { straighten: STRAIGHTENED_SIDE }).then(
      (scan) => ({ pixels, scan: { ...scan, notes: [...scan.notes, ...notes] } }),
      (error: Error) =>
        error.name === "RangeError" ? { pixels, failure: error.message } : Promise.reject(error),
    );
  };
  const failure = `“${file.name}” could not be opened`;
  return perform("Reading the picture", failure, work, { outlastsEdits: true });
}

export function readWithin({ pixels }: Photo, corners: Place[]): Promise<boolean> {
  return perform("Reading the picture", "That could not be read", async (engine) => {
    const scan = await engine.run("scan", pixels, { corners, straighten: STRAIGHTENED_SIDE });
    if (photo.value?.pixels === pixels) photo.value = { pixels, scan };
  });
}

async function decoded(file: File): Promise<Pixels> {
  if (file.size > LARGEST_MIB * 2 ** 20)
    throw new RangeError(`it is larger than ${LARGEST_MIB} MiB`);
  const bitmap = await createImageBitmap(file).catch((cause: unknown) => {
    throw new RangeError("it is damaged, or no kind of picture that this browser shows", { cause });
  });
  try {
    const count = bitmap.width * bitmap.height;
    if (count > MOST_MEGAPIXELS * 1e6) {
      throw new RangeError(`it has more than ${MOST_MEGAPIXELS} million pixels`);
    }
    const scaled = (length: number): number =>
      Math.ceil(length * Math.min(1, Math.sqrt(WORKING_PIXELS / count)));
    const [width, height] = [scaled(bitmap.width), scaled(bitmap.height)];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (context === null) throw new Error("this browser cannot draw it");
    context.imageSmoothingQuality = "medium";
    context.drawImage(bitmap, 0, 0, width, height);
    return { width, height, data: context.getImageData(0, 0, width, height).data };
  } finally {
    bitmap.close();
  }
}
