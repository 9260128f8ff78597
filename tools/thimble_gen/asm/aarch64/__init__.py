"""The AArch64 back end.

steps.py does the arithmetic on as many named words as it likes, and program.py records it. registers.py then
fits the words into registers, spilling when they run out, and frame.py adds the calling convention.
"""
