"""Keeps the process from holding on to memory that the graphics driver has finished with."""

import ctypes
import sys

M_MMAP_THRESHOLD = -3  # from glibc's malloc.h
LARGE_BLOCK_BYTES = 128 * 1024  # where glibc's own threshold starts


def give_large_blocks_back() -> None:
    """Have each large block mapped by itself, so that freeing it returns it to the system.

    Left alone, glibc raises its threshold whenever such a block is freed. The buffers of later
    frames then go on the heap, where anything small that lands above them keeps them resident.
    """
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES)
