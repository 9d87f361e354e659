"""Trains the weights on made-up cells. `scripts/train-vision` sets up what it needs."""

from __future__ import annotations

import argparse
import multiprocessing
from functools import cache, partial
from pathlib import Path
from random import Random

import cells
import jax
import jax.numpy as jnp
import network
import numpy as np
import optax  # type: ignore[import-untyped]
from glyphs import Glyphs
from jax import Array
from numpy.typing import NDArray

BATCH = 128
# The cells that one process makes at a time.
SHARE = 16 * BATCH
# Pixels are kept as bytes, in these steps.
STEP = 1 / 80

Examples = tuple[NDArray[np.int8], NDArray[np.float32]]
glyphs_in = cache(Glyphs)


def make_share(fonts: Path, seed: int, number: int) -> Examples:
    """Pixels, and for each cell its class, its height and whether it is handwritten."""
    random = Random(f"{seed} {number}")
    made = [cells.make(glyphs_in(fonts), random) for _ in range(SHARE)]
    truths = [(cells.CLASSES.index(it.symbol), it.height, it.is_by_hand) for it in made]
    pixels = np.round(np.stack([it.pixels for it in made]) / STEP)
    return pixels.astype(np.int8), np.array(truths, np.float32)


def loss(weights: network.Weights, pixels: Array, truths: Array) -> Array:
    outputs, _ = network.run(weights, pixels * STEP)
    classes = truths[:, 0].astype(int)
    is_symbol = (classes != 0) & (classes != len(cells.CLASSES) - 1)
    which = optax.softmax_cross_entropy_with_integer_labels(outputs[:, :-2], classes)
    height = optax.huber_loss(10 * outputs[:, -2], 10 * truths[:, 1])
    hand = optax.sigmoid_binary_cross_entropy(outputs[:, -1], truths[:, 2])
    return jnp.mean(which + is_symbol * 0.2 * (height + hand))


def trained(examples: Examples, passes: int, seed: int) -> network.Weights:
    pixels, truths = examples
    steps = passes * len(pixels) // BATCH
    optimiser = optax.adamw(optax.cosine_onecycle_schedule(steps, 0.01, 0.1), weight_decay=0.03)

    @jax.jit
    def step(
        weights: network.Weights, state: optax.OptState, pixels: Array, truths: Array
    ) -> tuple[network.Weights, optax.OptState]:
        changes, state = optimiser.update(jax.grad(loss)(weights, pixels, truths), state, weights)
        return optax.apply_updates(weights, changes), state

    weights, random = network.initial(seed), np.random.default_rng(seed)
    state = optimiser.init(weights)
    for number in range(passes):
        print(f"Pass {number + 1} of {passes}", flush=True)
        for batch in random.permutation(len(pixels)).reshape(-1, BATCH):
            weights, state = step(weights, state, pixels[batch], truths[batch])
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder of the unpacked fonts")
    parser.add_argument("output", type=Path, help="the file for the weights")
    parser.add_argument("--cells", type=int, default=360_000)
    parser.add_argument("--passes", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    print(f"Making {options.cells} cells", flush=True)
    with multiprocessing.get_context("spawn").Pool() as pool:
        make = partial(make_share, options.fonts, options.seed)
        shares = pool.map(make, range(options.cells // SHARE + 4))
    checks, lessons = (
        (np.concatenate([it[0] for it in part]), np.concatenate([it[1] for it in part]))
        for part in (shares[:4], shares[4:])
    )
    weights = trained(lessons, options.passes, options.seed)
    outputs, spreads = network.run(weights, jnp.asarray(checks[0]) * STEP)
    options.output.write_bytes(network.stored(weights, spreads))
    right = jnp.mean(outputs[:, :-2].argmax(axis=1) == checks[1][:, 0])
    print(f"Of {len(outputs)} further made-up cells, it reads {right:.2%} right.")


if __name__ == "__main__":
    main()
