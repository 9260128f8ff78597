# The module thimble._native. pip builds it, through the pyproject.toml at the root.
cmake_minimum_required(VERSION 3.24)
project(thimble_python LANGUAGES C)

option(THIMBLE_SYSTEM "Link the installed library, and do not build the C sources" OFF)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
Python_add_library(_native MODULE
    native/function.c native/handle.c native/hint.c native/memory.c native/module.c native/watch.c)
set_target_properties(_native PROPERTIES SUFFIX .abi3.so C_VISIBILITY_PRESET hidden INSTALL_RPATH_USE_LINK_PATH ON)
target_compile_options(_native PRIVATE -Wall -Wextra $<$<BOOL:${THIMBLE_WERROR}>:-Werror>)
target_link_libraries(_native PRIVATE ${CMAKE_DL_LIBS})

if(THIMBLE_SYSTEM)
    find_package(thimble REQUIRED)
    target_link_libraries(_native PRIVATE thimble::thimble)
else()
    add_subdirectory(../.. thimble EXCLUDE_FROM_ALL)
    # Functions are looked up by name, so all must be there, and must be this copy's.
    target_link_libraries(_native PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,thimble_static>)
    if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        target_link_options(_native PRIVATE LINKER:-Bsymbolic LINKER:--gc-sections)
    endif()
endif()

install(TARGETS _native DESTINATION thimble COMPONENT python)
