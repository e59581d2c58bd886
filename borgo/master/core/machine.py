"""What Numba has no quick words for, written as LLVM instructions. They suit any processor."""

from typing import TYPE_CHECKING, Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from borgo.master.core.layout import Array
from lobby.contract.jit import inner

if TYPE_CHECKING:

    def intrinsic(function: Any = None, prefer_literal: bool = False) -> Any: ...
else:
    from numba.extending import intrinsic

_FLOAT, _INT = ir.FloatType(), ir.IntType(32)
_FUSED = ("contract",)
_PARTIAL_SUMS = 64  # floats in flight, so that no addition waits for the one before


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

    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> None:
        cgutils.raw_memcpy(builder, *args, context.get_constant(types.intp, target.size), 1)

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


@intrinsic(prefer_literal=True)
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
        spilt = cgutils.alloca_once(builder, sums.type)
        builder.store(active, spilt)
        result = _product(builder, builder.bitcast(spilt, inputs.type), hidden, twos, width)
        builder.store(result, builder.bitcast(outputs, result.type.as_pointer()), align=4)

    return types.void(facts, count, first, second, answer), emit


def _product(builder: Any, inputs: Any, count: int, matrix: Any, width: int) -> Any:
    vector = ir.VectorType(_FLOAT, width)
    everywhere = ir.VectorType(_INT, width)(None)
    sums = [vector(None)] * (_PARTIAL_SUMS // width)
    for index in range(count):
        number = builder.load(builder.gep(inputs, [_INT(index)]))
        spread = builder.insert_element(vector(None), number, _INT(0))
        spread = builder.shuffle_vector(spread, spread, everywhere)
        row = builder.bitcast(builder.gep(matrix, [_INT(index * width)]), vector.as_pointer())
        term = builder.fmul(spread, builder.load(row, align=4), flags=_FUSED)
        sums = [*sums[1:], builder.fadd(sums[0], term, flags=_FUSED)]
    while len(sums) > 1:
        sums = [*sums[2:], builder.fadd(sums[0], sums[1])]
    return sums[0]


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
