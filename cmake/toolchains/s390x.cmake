# Cross-compile for IBM Z, which is big-endian, and run the tests under qemu-user. On Debian this takes
# gcc-s390x-linux-gnu, libc6-dev-s390x-cross and qemu-user.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR s390x)

set(CMAKE_C_COMPILER s390x-linux-gnu-gcc)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-s390x -L /usr/s390x-linux-gnu)
