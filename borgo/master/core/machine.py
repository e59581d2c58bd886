"""What Numba has no quick words for, written as LLVM instructions. They suit any processor."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from borgo.master.core.layout import CHANNELS, Array
from lobby.contract.jit import inner

# Compiled, `int` keeps a narrow type, and each type of argument compiles a function once more.
as_int = cast(Callable[[int], int], np.int64)

_FLOAT, _INT = ir.FloatType(), ir.IntType(32)
_FUSED = ("contract",)
_INLINED_COPY = 128  # bytes; a longer copy would become a call
_PARTIAL_SUMS = 64  # floats in flight, so that no addition waits for the one before


def intrinsic(typing: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], extending.intrinsic(prefer_literal=True)(typing))


@intrinsic
def count_bits(_typing: Any, word: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), emit


@intrinsic
def lowest_bit(_typing: Any, word: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.false_bit)

    return types.int64(types.int64), emit


@intrinsic
def copy(_typing: Any, target: Any, source: Any) -> Any:
    """Of a record. An assignment would move it byte by byte."""

    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> None:
        for start in range(0, target.size, _INLINED_COPY):
            ends = [builder.gep(record, [_INT(0), _INT(start)]) for record in args]
            size = _INT(min(target.size - start, _INLINED_COPY))
            memcpy = builder.module.declare_intrinsic(
                "llvm.memcpy", [e.type for e in (*ends, size)]
            )
            builder.call(memcpy, [*ends, size, cgutils.false_bit])

    return types.void(target, target), emit


@intrinsic
def put(_typing: Any, array: Any, start: Any, numbers: Any) -> Any:
    """`array[start:] = numbers`, for a tuple of any numbers."""

    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> None:
        data = builder.gep(context.make_array(array)(context, builder, args[0]).data, [args[1]])
        for index, kind in enumerate(numbers):
            number = context.cast(builder, builder.extract_value(args[2], index), kind, array.dtype)
            builder.store(number, builder.gep(data, [_INT(index)]))

    return types.void(array, types.int64, numbers), emit


@intrinsic
def blend(_typing: Any, target: Any, a: Any, of_a: Any, b: Any, of_b: Any) -> Any:
    """`target[:CHANNELS] = a * of_a + b * of_b`, in one go."""
    vector = ir.VectorType(_FLOAT, CHANNELS)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        def pointer(at: int) -> Any:
            data = context.make_array(signature.args[at])(context, builder, args[at]).data
            return builder.bitcast(data, vector.as_pointer())

        terms = [
            builder.fmul(builder.load(pointer(at), align=4), _spread(builder, args[at + 1], vector))
            for at in (1, 3)
        ]
        builder.store(builder.fadd(*terms), pointer(0), align=4)

    return types.void(target, a, types.float32, b, types.float32), emit


@intrinsic
def forward(_typing: Any, facts: Any, count: Any, first: Any, second: Any, answer: Any) -> Any:
    """`answer[:] = maximum(facts[:count] @ first[:count], 0) @ second`, for a constant count."""
    hidden, width = second.shape

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        inputs, ones, twos, outputs = (
            context.make_array(signature.args[at])(context, builder, args[at]).data
            for at in (0, 2, 3, 4)
        )
        sums = _product(builder, inputs, count.literal_value, ones, hidden)
        zero = sums.type(None)
        active = builder.select(builder.fcmp_ordered(">", sums, zero), sums, zero)
        with builder.goto_entry_block():
            spilt = builder.alloca(sums.type)
        builder.store(active, spilt)
        result = _product(builder, builder.bitcast(spilt, inputs.type), hidden, twos, width)
        builder.store(result, builder.bitcast(outputs, result.type.as_pointer()), align=4)

    return types.void(facts, count, first, second, answer), emit


def _product(builder: Any, inputs: Any, count: int, matrix: Any, width: int) -> Any:
    vector = ir.VectorType(_FLOAT, width)
    sums = [vector(None)] * (_PARTIAL_SUMS // width)
    for index in range(count):
        spread = _spread(builder, builder.load(builder.gep(inputs, [_INT(index)])), vector)
        row = builder.bitcast(builder.gep(matrix, [_INT(index * width)]), vector.as_pointer())
        term = builder.fmul(spread, builder.load(row, align=4), flags=_FUSED)
        sums = [*sums[1:], builder.fadd(sums[0], term, flags=_FUSED)]
    while len(sums) > 1:
        sums = [*sums[2:], builder.fadd(sums[0], sums[1])]
    return sums[0]


def _spread(builder: Any, number: Any, vector: Any) -> Any:
    first = builder.insert_element(vector(None), number, _INT(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INT, vector.count)(None))


@inner
def unpack(words: Array, members: Array) -> int:
    """Lists the members of a set, and says how many they are."""
    count = 0
    for index in range(len(words)):
        word = words[index]
        while word:
            bit = lowest_bit(word)
            word ^= 1 << bit
            members[count] = 64 * index + bit
            count += 1
    return count


@inner
def count_among(tiles: Array, pile: Array) -> int:
    count: int = count_bits(tiles[0] & pile[0]) + count_bits(tiles[1] & pile[1])
    return count
