# A user's project, which scripts/check install builds outside the checkout, with the demo copied in.
cmake_minimum_required(VERSION 3.21)
project(user C)

if(REPOSITORY)
    include(FetchContent)
    set(THIMBLE_CURVES bls12_381)
    FetchContent_Declare(thimble GIT_REPOSITORY "${REPOSITORY}" GIT_TAG "${REVISION}")
    FetchContent_MakeAvailable(thimble)
else()
    find_package(thimble 0.1 REQUIRED COMPONENTS bls12_381)
endif()

foreach(kind thimble static)
    add_executable(demo_${kind} kzg_file.c)
    target_link_libraries(demo_${kind} PRIVATE thimble::${kind})
endforeach()
