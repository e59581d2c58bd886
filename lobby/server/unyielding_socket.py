"""A socket that reads and writes without letting go of the interpreter's lock.

Python hands the lock to a waiting thread at every call, even one that cannot block, and gets it
back up to a millisecond later. A full site makes 2,000 such calls a second on its event loop.
"""

import ctypes
import os
import socket
import sys
from typing import Any

if sys.platform == "linux":
    _libc = ctypes.PyDLL(None, use_errno=True)  # Unlike a CDLL, it keeps the lock.
    for _call in (_libc.send, _libc.recv):
        _call.argtypes = ctypes.c_int, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_int
        _call.restype = ctypes.c_ssize_t

    class UnyieldingSocket(socket.socket):
        __slots__ = ()

        def send(self, data: Any, flags: int = 0, /) -> int:
            flags |= _NEVER_WAIT
            return _checked(_libc.send(self.fileno(), bytes(data), len(data), flags))

        def recv(self, most: int, flags: int = 0, /) -> bytes:
            space = (ctypes.c_char * min(most, _READ_AT_ONCE))()
            count = _checked(_libc.recv(self.fileno(), space, len(space), flags | _NEVER_WAIT))
            return ctypes.string_at(space, count)

    _NEVER_WAIT = int(socket.MSG_DONTWAIT)
    _READ_AT_ONCE = 4096


def make_unyielding(connection: socket.socket) -> None:
    """For a plain socket that does not block. On other systems than Linux it does nothing."""
    if sys.platform == "linux" and type(connection) is socket.socket:
        connection.__class__ = UnyieldingSocket


def _checked(count: int) -> int:
    if count < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return count
