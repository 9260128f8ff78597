# Compile for this machine, with musl in place of its C library. On Debian this takes musl-tools.
set(CMAKE_C_COMPILER musl-gcc)
set(CMAKE_ASM_COMPILER musl-gcc)
