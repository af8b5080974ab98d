"""Machine operations for kernels. They exist in compiled code only.

Every integer in a kernel is an int64, because Numba turns a mix of int64 and uint64 into a float. Memory is reached
through plain pointers, because passing arrays between functions costs a reference count each time.
"""

import ctypes
import hashlib
import sys
from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.typing import Signature
from numba.extending import intrinsic

from arcply._compiled.functions import inline

T = TypeVar("T")

ALIGNMENT = 64  # of constants, and of the layers of a network

_I1, _I32, _I64 = ir.IntType(1), ir.IntType(32), ir.IntType(64)

Values = Sequence[ir.Value]
Lowering = tuple[Signature, Callable[..., ir.Value]]  # what an intrinsic gives Numba: its type, and its code


class Words(Protocol):
    """A pointer to int64s. Nothing checks an index."""

    def __getitem__(self, index: int) -> int: ...

    def __setitem__(self, index: int, value: int) -> None: ...


def signed(bits: int) -> int:
    """Returns the int64 that has these 64 bits. It is for Python code."""
    return (bits + 2**63) % 2**64 - 2**63


def _unary(build: Callable[[ir.IRBuilder, ir.Value], ir.Value], result: types.Type = types.int64) -> Any:
    def typed(_: object, value: types.Type) -> Lowering:
        return result(types.int64), lambda _, builder, signature, args: build(builder, args[0])

    return intrinsic(typed)


def _binary(build: Callable[[ir.IRBuilder, ir.Value, ir.Value], ir.Value]) -> Any:
    def typed(_: object, first: types.Type, second: types.Type) -> Lowering:
        return types.int64(types.int64, types.int64), lambda _, builder, signature, args: build(builder, *args)

    return intrinsic(typed)


def _prefetch(builder: ir.IRBuilder, address: ir.Value) -> ir.Value:
    pointer = builder.inttoptr(address, cgutils.voidptr_t)
    shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _I32, _I32, _I32])
    function = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
    builder.call(function, [pointer, _I32(0), _I32(3), _I32(1)])
    return address


# `clock_ns` takes the address of the function behind `time.monotonic_ns`, which needs no lock.
_HAS_PUBLIC_CLOCK = sys.version_info >= (3, 13)
_CLOCK = ctypes.pythonapi["PyTime_MonotonicRaw" if _HAS_PUBLIC_CLOCK else "_PyTime_GetMonotonicClock"]
CLOCK = ctypes.cast(_CLOCK, ctypes.c_void_p).value or 0


def _clock(builder: ir.IRBuilder, address: ir.Value) -> ir.Value:
    if not _HAS_PUBLIC_CLOCK:
        return builder.call(builder.inttoptr(address, ir.FunctionType(_I64, []).as_pointer()), [])
    result = cgutils.alloca_once(builder, _I64)
    builder.call(builder.inttoptr(address, ir.FunctionType(_I32, [result.type]).as_pointer()), [result])
    return builder.load(result)


word: Callable[[int], int] = _unary(lambda builder, value: value)
count_bits: Callable[[int], int] = _unary(lambda builder, bits: builder.ctpop(bits))
lowest_index: Callable[[int], int] = _unary(lambda builder, bits: builder.cttz(bits, _I1(0)))
bit_length: Callable[[int], int] = _unary(lambda builder, bits: builder.sub(_I64(64), builder.ctlz(bits, _I1(0))))
lowest_bit: Callable[[int], int] = _unary(lambda builder, bits: builder.and_(bits, builder.neg(bits)))
without_lowest: Callable[[int], int] = _unary(lambda builder, bits: builder.and_(bits, builder.sub(bits, _I64(1))))
reverse_bytes: Callable[[int], int] = _unary(lambda builder, bits: builder.bswap(bits))
reverse_bits: Callable[[int], int] = _unary(lambda builder, bits: builder.bitreverse(bits))
shift_right: Callable[[int, int], int] = _binary(lambda builder, bits, count: builder.lshr(bits, count))
# Numba tells LLVM that signed `+` and `-` never overflow, which is false of bitboards.
wrapping_add: Callable[[int, int], int] = _binary(lambda builder, first, second: builder.add(first, second))
wrapping_sub: Callable[[int, int], int] = _binary(lambda builder, first, second: builder.sub(first, second))
unaligned_word: Callable[[int], int] = _unary(
    lambda builder, address: builder.load(builder.inttoptr(address, _I64.as_pointer()), align=1)
)
prefetch: Callable[[int], int] = _unary(_prefetch)
clock_ns: Callable[[int], int] = _unary(_clock)
words_at: Callable[[int], Words] = _unary(
    lambda builder, address: builder.inttoptr(address, _I64.as_pointer()), types.CPointer(types.int64)
)
bytes_at: Callable[[int], Words] = _unary(  # as `words_at`, for int8s
    lambda builder, address: builder.inttoptr(address, cgutils.voidptr_t), types.CPointer(types.int8)
)


def constant_address(data: bytes) -> Callable[[], int]:
    """Returns an intrinsic for the address of these bytes, which are aligned and stored once, unlike a global array."""
    name = f"constant_{hashlib.sha256(data).hexdigest()[:16]}"

    def build(context: BaseContext, builder: ir.IRBuilder, signature: Signature, args: Values) -> ir.Value:
        if name not in builder.module.globals:
            value = cgutils.make_bytearray(data)
            cgutils.global_constant(builder.module, name, value, linkage="linkonce_odr").align = ALIGNMENT
        return builder.ptrtoint(builder.module.globals[name], _I64)

    def typed(_: object) -> Lowering:
        return types.int64(), build

    return cast(Callable[[], int], intrinsic(typed))


def record_reader(dtype: np.dtype[np.void]) -> Callable[[int], Any]:
    """Returns an intrinsic that views the memory at an address as a record of this NumPy type."""
    record = numba.from_dtype(dtype)

    def typed(_: object, address: types.Type) -> Lowering:
        def build(context: BaseContext, builder: ir.IRBuilder, _: Signature, args: Values) -> ir.Value:
            return builder.inttoptr(args[0], context.get_value_type(record))

        return record(types.int64), build

    return cast(Callable[[int], Any], intrinsic(typed))


def pointers_reader(kind: type[T]) -> Callable[[int], T]:
    """Returns an intrinsic that loads a NamedTuple of `Words` from a table of addresses."""
    loaded = types.NamedUniTuple(types.CPointer(types.int64), len(kind.__annotations__), kind)

    def typed(_: object, address: types.Type) -> Lowering:
        def build(context: BaseContext, builder: ir.IRBuilder, _: Signature, args: Values) -> ir.Value:
            return builder.load(builder.inttoptr(args[0], context.get_value_type(loaded).as_pointer()))

        return loaded(types.int64), build

    return cast(Callable[[int], T], intrinsic(typed))


def _write_tuple(_: object, address: types.Type, value: types.Type) -> Lowering:
    def build(context: BaseContext, builder: ir.IRBuilder, _: Signature, args: Values) -> ir.Value:
        builder.store(args[1], builder.inttoptr(args[0], args[1].type.as_pointer()), align=8)
        return _I64(context.get_abi_sizeof(args[1].type))

    return types.int64(types.int64, value), build


# Copies a tuple of int64s to an address, and gives its size in bytes.
write_tuple: Callable[[int, object], int] = intrinsic(_write_tuple)

_GOLDEN_RATIO = signed(0x9E3779B97F4A7C15)


@inline
def mix(seed: int, value: int) -> int:
    """Fold a value into a 64-bit hash."""
    product = (seed ^ value) * _GOLDEN_RATIO
    product = (product ^ shift_right(product, 32)) * _GOLDEN_RATIO
    return product ^ shift_right(product, 29)
