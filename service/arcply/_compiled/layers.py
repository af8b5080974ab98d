"""A layer of a small neural network, as int16s that kernels work on at once.

Like `lanes`, a layer is an LLVM vector that is split to suit the processor, and exists in compiled code only.
"""

from collections.abc import Callable
from typing import Protocol

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.datamodel import DataModelManager, models, register_default
from numba.extending import intrinsic

from arcply._compiled.primitives import ALIGNMENT, Lowering

WIDTH = 256
LAYER_BYTES = 2 * WIDTH
SATURATED = 255  # a unit's activation is its sum, clipped to between 0 and this, and squared
OUTPUT_UNIT = 64  # an output weight of 1
MAX_OUTPUT_WEIGHT = 127  # so that a clipped sum times a weight fits an int16

_I32, _I64 = ir.IntType(32), ir.IntType(64)
_VECTOR, _WIDE = ir.VectorType(ir.IntType(16), WIDTH), ir.VectorType(_I32, WIDTH)


class Layer(Protocol):
    """A vector of WIDTH int16s."""


class _LayerType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("Layer")


@register_default(_LayerType)
class _LayerModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: DataModelManager, numba_type: _LayerType) -> None:
        super().__init__(manager, numba_type, _VECTOR)


_LAYER = _LayerType()


def _load(builder: ir.IRBuilder, address: ir.Value) -> ir.Value:
    return builder.load(builder.inttoptr(address, _VECTOR.as_pointer()), align=ALIGNMENT)


def _store(builder: ir.IRBuilder, layer: ir.Value, address: ir.Value) -> ir.Value:
    builder.store(layer, builder.inttoptr(address, _VECTOR.as_pointer()), align=ALIGNMENT)
    return layer


def _output(builder: ir.IRBuilder, layer: ir.Value, address: ir.Value) -> ir.Value:
    for order, bound in (("<", _VECTOR([0] * WIDTH)), (">", _VECTOR([SATURATED] * WIDTH))):
        layer = builder.select(builder.icmp_signed(order, layer, bound), bound, layer)
    weighted = builder.mul(layer, _load(builder, address))
    products = builder.mul(builder.sext(weighted, _WIDE), builder.sext(layer, _WIDE))
    shape = ir.FunctionType(_I32, [_WIDE])
    add_up = cgutils.get_or_insert_function(builder.module, shape, f"llvm.vector.reduce.add.v{WIDTH}i32")
    return builder.sext(builder.call(add_up, [products]), _I64)


def _with_memory(
    build: Callable[[ir.IRBuilder, ir.Value, ir.Value], ir.Value], result: types.Type = _LAYER
) -> Callable[..., Lowering]:
    def typed(_: object, layer: types.Type, address: types.Type) -> Lowering:
        return result(_LAYER, types.int64), lambda _, builder, signature, args: build(builder, *args)

    return typed


def _zeros(_: object) -> Lowering:
    return _LAYER(), lambda *_: _VECTOR(None)


zeros: Callable[[], Layer] = intrinsic(_zeros)
# Each of these takes a layer, and the address of another.
plus: Callable[[Layer, int], Layer] = intrinsic(_with_memory(lambda b, layer, at: b.add(layer, _load(b, at))))
minus: Callable[[Layer, int], Layer] = intrinsic(_with_memory(lambda b, layer, at: b.sub(layer, _load(b, at))))
store: Callable[[Layer, int], Layer] = intrinsic(_with_memory(_store))
output: Callable[[Layer, int], int] = intrinsic(_with_memory(_output, types.int64))  # activations times weights
