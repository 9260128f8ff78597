# Builds for macOS on CMAKE_SYSTEM_PROCESSOR, x86_64 or arm64, without Apple's SDK. musl's headers stand in for
# it, so the library must not be run. It shows that the assembly is chosen, assembles, and links with the C.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_VERSION 20)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_SYSTEM_PROCESSOR)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

foreach(language C ASM)
    set(CMAKE_${language}_COMPILER clang-19)
    set(CMAKE_${language}_COMPILER_TARGET ${CMAKE_SYSTEM_PROCESSOR}-apple-macos11)
endforeach()
set(CMAKE_AR llvm-ar-19 CACHE STRING "")
set(CMAKE_INSTALL_NAME_TOOL llvm-install-name-tool-19 CACHE STRING "")

file(GLOB musl_headers /usr/include/*-linux-musl)
set(CMAKE_C_FLAGS_INIT "-nostdlibinc -idirafter ${musl_headers}")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-fuse-ld=lld -nostdlib -Wl,-undefined,dynamic_lookup")
