"""SIMD vectors of a few int64s, such as a bitboard for each direction, or one large bitboard.

They are LLVM vectors. Most operations are one instruction; where a processor's registers are too narrow LLVM splits
them, and the results are the same. They exist in compiled code only.
"""

import operator
from collections.abc import Callable
from typing import Protocol

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.datamodel import DataModelManager, models, register_default
from numba.core.typing import Context as TypingContext
from numba.core.typing import Signature
from numba.extending import intrinsic, lower_builtin, type_callable

from arcply._compiled.primitives import Lowering, Values

_I32, _I64 = ir.IntType(32), ir.IntType(64)


class Lanes(Protocol):
    """An integer stands for itself in every lane. Sums wrap, `>>` brings in zeros, and a shift must be under 64."""

    def __and__(self, other: "Lanes | int") -> "Lanes": ...
    def __rand__(self, other: int) -> "Lanes": ...
    def __or__(self, other: "Lanes | int") -> "Lanes": ...
    def __ror__(self, other: int) -> "Lanes": ...
    def __xor__(self, other: "Lanes | int") -> "Lanes": ...
    def __add__(self, other: "Lanes | int") -> "Lanes": ...
    def __sub__(self, other: "Lanes | int") -> "Lanes": ...
    def __rsub__(self, other: int) -> "Lanes": ...
    def __mul__(self, other: "Lanes | int") -> "Lanes": ...
    def __lshift__(self, other: "Lanes | int") -> "Lanes": ...
    def __rlshift__(self, other: int) -> "Lanes": ...
    def __rshift__(self, other: "Lanes | int") -> "Lanes": ...
    def __rrshift__(self, other: int) -> "Lanes": ...
    def __invert__(self) -> "Lanes": ...


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, count: int) -> None:
        super().__init__(f"Lanes{count}")
        self.count = count


@register_default(_LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: DataModelManager, numba_type: _LanesType) -> None:
        super().__init__(manager, numba_type, ir.VectorType(_I64, numba_type.count))


def _joined(builder: ir.IRBuilder, words: Values) -> ir.Value:
    vector = ir.VectorType(_I64, len(words))(None)
    for lane, word in enumerate(words):
        vector = builder.insert_element(vector, word, _I32(lane))
    return vector


def _add_operator(function: Callable[..., object], instruction: str) -> None:
    @type_callable(function)  # type: ignore[untyped-decorator]
    def _(context: TypingContext) -> Callable[..., Signature | None]:
        def typer(first: types.Type, second: types.Type) -> Signature | None:
            operands = [types.int64 if isinstance(each, types.Integer) else each for each in (first, second)]
            return next((each(*operands) for each in operands if isinstance(each, _LanesType)), None)

        return typer

    def build(context: BaseContext, builder: ir.IRBuilder, signature: Signature, args: Values) -> ir.Value:
        count = signature.return_type.count
        return getattr(builder, instruction)(*(_joined(builder, [a] * count) if a.type == _I64 else a for a in args))

    for operands in ((_LanesType, _LanesType), (_LanesType, types.int64), (types.int64, _LanesType)):
        lower_builtin(function, *operands)(build)


_INSTRUCTIONS = {"and": "and_", "or": "or_", "lshift": "shl", "rshift": "lshr"}  # where LLVM has another name
for _name in (*_INSTRUCTIONS, "xor", "add", "sub", "mul"):
    for _method in (f"__{_name}__", f"__i{_name}__"):
        _add_operator(getattr(operator, _method), _INSTRUCTIONS.get(_name, _name))


@type_callable(operator.invert)  # type: ignore[untyped-decorator]
def _type_invert(context: TypingContext) -> Callable[..., types.Type | None]:
    return lambda operand: operand if isinstance(operand, _LanesType) else None


@lower_builtin(operator.invert, _LanesType)  # type: ignore[untyped-decorator]
def _invert(context: BaseContext, builder: ir.IRBuilder, signature: Signature, args: Values) -> ir.Value:
    return builder.xor(args[0], _joined(builder, [_I64(-1)] * signature.return_type.count))


def _lanes(_: object, first: types.Type, second: types.Type, third: types.Type, fourth: types.Type) -> Lowering:
    return _LanesType(4)(*[types.int64] * 4), lambda _, builder, signature, args: _joined(builder, args)


def _from_words(_: object, words: types.UniTuple) -> Lowering:
    def build(context: BaseContext, builder: ir.IRBuilder, signature: Signature, args: Values) -> ir.Value:
        return _joined(builder, cgutils.unpack_tuple(builder, args[0]))

    return _LanesType(words.count)(types.UniTuple(types.int64, words.count)), build


def _to_words(_: object, value: _LanesType) -> Lowering:
    def build(context: BaseContext, builder: ir.IRBuilder, signature: Signature, args: Values) -> ir.Value:
        words = [builder.extract_element(args[0], _I32(place)) for place in range(value.count)]
        return context.make_tuple(builder, signature.return_type, words)

    return types.UniTuple(types.int64, value.count)(value), build


def _lane(_: object, value: _LanesType, place: types.Type) -> Lowering:
    return types.int64(value, types.int64), lambda _, builder, signature, args: builder.extract_element(*args)


def _unary(build: Callable[[ir.IRBuilder, ir.Value], ir.Value], is_reduced: bool = False) -> Callable[..., Lowering]:
    def typed(_: object, value: _LanesType) -> Lowering:
        return (types.int64 if is_reduced else value)(value), lambda _, builder, signature, args: build(builder, *args)

    return typed


def _calling(name: str) -> Callable[..., Lowering]:
    is_reduced = "reduce" in name

    def build(builder: ir.IRBuilder, vector: ir.Value) -> ir.Value:
        shape, suffix = ir.FunctionType(_I64 if is_reduced else vector.type, [vector.type]), f"v{vector.type.count}i64"
        return builder.call(cgutils.get_or_insert_function(builder.module, shape, f"llvm.{name}.{suffix}"), [vector])

    return _unary(build, is_reduced)


def _zero_mask(builder: ir.IRBuilder, vector: ir.Value) -> ir.Value:
    return builder.sext(builder.icmp_signed("==", vector, vector.type(None)), vector.type)


def _rotating(step: int) -> Callable[..., Lowering]:
    def build(builder: ir.IRBuilder, vector: ir.Value) -> ir.Value:
        count = vector.type.count
        sources = ir.VectorType(_I32, count)([(place + step) % count for place in range(count)])
        return builder.shuffle_vector(vector, vector, sources)

    return _unary(build)


lanes: Callable[[int, int, int, int], Lanes] = intrinsic(_lanes)
from_words: Callable[[tuple[int, ...]], Lanes] = intrinsic(_from_words)
to_words: Callable[[Lanes], tuple[int, ...]] = intrinsic(_to_words)
lane: Callable[[Lanes, int], int] = intrinsic(_lane)
union: Callable[[Lanes], int] = intrinsic(_calling("vector.reduce.or"))
intersection: Callable[[Lanes], int] = intrinsic(_calling("vector.reduce.and"))
total: Callable[[Lanes], int] = intrinsic(_calling("vector.reduce.add"))
count_each: Callable[[Lanes], Lanes] = intrinsic(_calling("ctpop"))  # counts set bits
where_zero: Callable[[Lanes], Lanes] = intrinsic(_unary(_zero_mask))  # -1 where 0, else 0
from_next: Callable[[Lanes], Lanes] = intrinsic(_rotating(1))  # each lane takes the next one's word, in a ring
from_previous: Callable[[Lanes], Lanes] = intrinsic(_rotating(-1))
