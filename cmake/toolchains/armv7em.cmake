# Cross-compile for 32-bit Arm Linux, whose Thumb-2 includes all that the armv7em kernels use, and run them under
# qemu-user. This is for test/kernels. On Debian it takes gcc-arm-linux-gnueabihf,
# qemu-user and libgmp-dev:armhf.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR armv7em)

set(CMAKE_C_COMPILER arm-linux-gnueabihf-gcc)
set(CMAKE_ASM_COMPILER arm-linux-gnueabihf-gcc)
set(CMAKE_LIBRARY_ARCHITECTURE arm-linux-gnueabihf)

set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-arm)
