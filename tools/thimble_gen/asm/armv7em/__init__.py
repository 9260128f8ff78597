"""Kernels in Thumb-2 with UMAAL, for Cortex-M4, M7 and M33.

No element fits in the registers, and flash is scarce, so these are loops over 32-bit limbs in memory. They
share nothing with the unrolled kernels of the 64-bit machines but the contracts in src/fp/mont.h.
"""
