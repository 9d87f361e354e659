"""The network of src/cells/network.rs, as it is trained and as it is stored."""

from __future__ import annotations

import jax
import jax.numpy as jnp
import numpy as np
from cells import CLASSES
from jax import Array

# A score for each class, then the symbol's height, then a score for handwriting.
OUTPUTS = len(CLASSES) + 2
# The kernel's side, stride and padding, the channels that come out, and whether they are pooled.
LAYERS = [
    (4, 2, 1, 16, False),
    (3, 1, 1, 32, True),
    (3, 1, 1, 48, True),
    (3, 1, 1, 64, True),
    (2, 1, 0, 96, False),
    (1, 1, 0, OUTPUTS, False),
]

# For each layer: the kernel as [row, column, in, out], a gain and a bias.
Weights = list[tuple[Array, Array, Array]]
# For each layer: the mean and the deviation of each channel, by which it is normalised.
Spreads = list[tuple[Array, Array]]


def initial(seed: int) -> Weights:
    weights, inputs = [], 1
    for key, (side, _, _, outputs, _) in zip(
        jax.random.split(jax.random.key(seed), len(LAYERS)), LAYERS
    ):
        kernel = jax.random.normal(key, (side, side, inputs, outputs)) / (side * inputs**0.5)
        weights.append((kernel, jnp.ones(outputs), jnp.zeros(outputs)))
        inputs = outputs
    return weights


def run(weights: Weights, cells: Array) -> tuple[Array, Spreads]:
    """The outputs for a batch, which is normalised by its own spreads."""
    x = cells[..., None]
    spreads: Spreads = []
    for (kernel, gain, bias), (_, stride, padding, outputs, pools) in zip(weights, LAYERS):
        order = ("NHWC", "HWIO", "NHWC")
        x = jax.lax.conv_general_dilated(
            x, kernel, (stride, stride), [(padding, padding)] * 2, dimension_numbers=order
        )
        if pools:
            x = x.reshape(len(x), x.shape[1] // 2, 2, x.shape[2] // 2, 2, outputs)
            x = jnp.maximum(x[:, :, 0], x[:, :, 1])
            x = jnp.maximum(x[:, :, :, 0], x[:, :, :, 1])
        if len(spreads) + 1 == len(LAYERS):
            spreads.append((jnp.zeros(outputs), jnp.ones(outputs)))
            x = x * gain + bias
        else:
            mean, deviation = x.mean((0, 1, 2)), jnp.sqrt(x.var((0, 1, 2)) + 1e-5)
            spreads.append((mean, deviation))
            x = jax.nn.relu((x - mean) * (gain / deviation) + bias)
    return x.reshape(len(x), OUTPUTS), spreads


def stored(weights: Weights, spreads: Spreads) -> bytes:
    """For each layer: a scale and then a bias for each channel, as f32, and the kernel as i8."""
    parts = []
    for (kernel, gain, bias), (mean, deviation), (*_, pools) in zip(weights, spreads, LAYERS):
        if pools and gain.min() < 0:
            raise ValueError("the reader pools after the gain, so that must not be negative")
        step = jnp.abs(kernel).max((0, 1, 2)) / 127
        parts.append(np.asarray(step * gain / deviation, "<f4").tobytes())
        parts.append(np.asarray(bias - mean * gain / deviation, "<f4").tobytes())
        parts.append(np.asarray(jnp.round(kernel / step), np.int8).tobytes())
    return b"".join(parts)
