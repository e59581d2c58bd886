import socket
import sys

import pytest

from lobby.server.unyielding_socket import make_unyielding

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Other systems keep plain sockets.")


@pytest.fixture
def ends():
    here, there = socket.socketpair()
    with here, there:
        for end in (here, there):
            make_unyielding(end)
            assert type(end) is not socket.socket
        yield here, there


def test_every_byte_arrives_though_the_buffer_fills(ends):
    here, there = ends
    message = bytes(range(256)) * 8192
    unsent, arrived, fills = memoryview(message), b"", 0

    while len(arrived) < len(message):
        try:
            while unsent:
                unsent = unsent[here.send(unsent[:65536]) :]
        except BlockingIOError:
            fills += 1
        arrived += there.recv(65536)

    assert arrived == message
    assert fills


def test_it_ends_as_a_plain_socket_does(ends):
    here, there = ends
    with pytest.raises(BlockingIOError):
        here.recv(10)
    there.close()
    assert here.recv(10) == b""
    with pytest.raises(BrokenPipeError):
        here.send(b"late")
    with pytest.raises(OSError, match="Bad file descriptor"):
        there.send(b"closed")
