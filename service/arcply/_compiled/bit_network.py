"""A network with one hidden layer, whose inputs are the bits of a few words. tools/train_by_self_play.py fits one.

Its weights are a layer for each input bit, and then one for each of its outputs, of which a caller picks one.
"""

from arcply._compiled import layers
from arcply._compiled.functions import inline
from arcply._compiled.layers import LAYER_BYTES, OUTPUT_UNIT, SATURATED
from arcply._compiled.primitives import lowest_index, without_lowest


@inline
def estimate(weights: int, inputs: tuple[int, ...], output: int, scale: int) -> int:
    """Returns the output times `scale`. `weights` is an address."""
    sums = layers.zeros()
    for bits in inputs:
        while bits:
            sums = layers.plus(sums, weights + LAYER_BYTES * lowest_index(bits))
            bits = without_lowest(bits)
        weights += 64 * LAYER_BYTES
    return layers.output(sums, weights + LAYER_BYTES * output) * scale // (SATURATED * SATURATED * OUTPUT_UNIT)
