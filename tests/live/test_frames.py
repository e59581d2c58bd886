"""The short cuts agree with another library's frames, and leave all others to Autobahn."""

import json
import time
from random import Random

import pytest
from websockets.frames import Frame, Opcode

from lobby.server.frames import framed, short_text
from tests.live.helpers import synced
from tests.support.player import receive


def frame(payload, opcode=Opcode.TEXT, *, fin=True, mask=True):
    return Frame(opcode, payload, fin).serialize(mask=mask)


def test_every_short_text_is_read():
    for length in range(1, 126):
        for payload in (Random(length).randbytes(length), bytes(length)):
            assert short_text(frame(payload)) == payload


@pytest.mark.parametrize(
    "data",
    [
        b"",
        frame(b""),
        frame(b"x" * 126),
        frame(b"x" * 126)[:132],
        frame(b"one") + frame(b"two"),
        frame(b"cut off")[:-1],
        frame(b"not masked", mask=False),
        frame(b"goes on", fin=False),
        frame(b"bytes", Opcode.BINARY),
        frame(b"ping", Opcode.PING),
    ],
    ids=lambda data: f"{len(data)} bytes",
)
def test_nothing_else_is(data):
    assert short_text(data) is None


@pytest.mark.parametrize("length", [1, 62, 63, 32_767, 32_768])
def test_a_text_is_framed(length):
    text = "ü" * length
    assert framed(text).payloadHybi == frame(text.encode(), mask=False)


def test_the_rest_of_a_frame_is_not_taken_for_a_new_one(live):
    ada = live.player()
    inner = frame(json.dumps({"t": "ping", "at": 1}).encode())
    head = bytes([0x82, 0x80 + len(inner), 0, 0, 0, 0])  # binary, with a mask that changes nothing
    with ada.socket(ada.open_table(mode="people")["id"]) as socket:
        synced(socket)
        for piece in (head, inner, frame(json.dumps({"t": "ping", "at": 2}).encode())):
            socket.socket.sendall(piece)
            time.sleep(0.1)  # so that each arrives by itself
        assert receive(socket, "error")["error"] == "malformed"
        assert receive(socket, "pong")["at"] == 2
