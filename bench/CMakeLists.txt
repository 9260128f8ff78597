enable_language(CXX)
find_package(benchmark REQUIRED)

# A curve has a pairing, or else an FFT, or is plain and has neither.
set(pairing_curves "")
foreach(curve IN LISTS THIMBLE_CURVES)
  if(${curve}_family STREQUAL "pairing")
    list(APPEND pairing_curves ${curve})
    string(APPEND each_pairing " X(${curve})")
  elseif(fr_vector.c IN_LIST ${curve}_sources)
    string(APPEND each_fft " X(${curve})")
  else()
    string(APPEND each_plain " X(${curve})")
  endif()
endforeach()
file(CONFIGURE OUTPUT curve_list.hpp @ONLY CONTENT [[
#define BENCH_EACH_PAIRING_CURVE(X)@each_pairing@
#define BENCH_EACH_FFT_CURVE(X)@each_fft@
#define BENCH_EACH_PLAIN_CURVE(X)@each_plain@
]])
list(TRANSFORM THIMBLE_CURVES REPLACE ".+" "#include <thimble/\\0.h>\n" OUTPUT_VARIABLE includes)
list(JOIN includes "" includes)
file(CONFIGURE OUTPUT curve_headers.hpp @ONLY CONTENT "@includes@")

# The static library, since the peers are linked statically too.
function(add_bench_program name)
  add_executable(${name} ${ARGN})
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_compile_options(${name} PRIVATE -Wall -Wextra)
  target_include_directories(${name} PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE thimble_static)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

add_bench_program(thimble_bench
  micro/main.cpp micro/field.cpp micro/vector.cpp micro/group.cpp micro/msm.cpp micro/pairing.cpp micro/kzg.cpp)
target_link_libraries(thimble_bench PRIVATE benchmark::benchmark)

add_bench_program(thimble_bench_operands peers/thimble/operands.cpp)
add_bench_program(thimble_bench_worker peers/thimble/worker.cpp)

add_bench_program(thimble_bench_timing timing/main.cpp)

if("bn254" IN_LIST THIMBLE_CURVES AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_bench_program(thimble_bench_groth16 groth16/main.cpp ../test/protocols/zkey_writer.c)
  target_include_directories(thimble_bench_groth16 PRIVATE ../src ../test/protocols)
endif()

# The programs below are for pairing curves.
if(NOT pairing_curves)
  return()
endif()

# The engines' probes call each engine past the library's choice, which they copy from its source to report it.
set(sources "")
foreach(curve IN LISTS pairing_curves)
  foreach(unit g1 g2 pairing)
    set(chooser ${PROJECT_SOURCE_DIR}/src/curves/${curve}/${unit}.c)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${chooser})
    file(READ ${chooser} choices)
    string(REGEX MATCH "enum {[ \n]*RESIDUES_[^}]*}" choices "${choices}")
    string(REGEX REPLACE "^g[12]$" group kind ${unit})
    configure_file(engines/probe.c.in engines_${curve}_${unit}.c @ONLY)
    list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/engines_${curve}_${unit}.c)
  endforeach()
endforeach()
thimble_compile(engine_probes "${PROJECT_SOURCE_DIR}" "${THIMBLE_CURVES}" "${sources}")
target_include_directories(engine_probes PRIVATE engines)
add_bench_program(thimble_bench_engines engines/main.cpp $<TARGET_OBJECTS:engine_probes>)

# The floor's probes reach inside the library, and are compiled as it is: for each curve, on each engine.
add_bench_program(thimble_bench_floor floor/main.cpp)
foreach(engine SCALAR ${thimble_engines})
  set(sources "")
  foreach(curve IN LISTS pairing_curves)
    configure_file(floor/probe.c.in floor_${curve}.c @ONLY)
    list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/floor_${curve}.c)
  endforeach()
  thimble_compile(floor_${engine} "${PROJECT_SOURCE_DIR}" "${THIMBLE_CURVES}" "${sources}")
  target_include_directories(floor_${engine} PRIVATE floor)
  target_compile_definitions(floor_${engine} PRIVATE THIMBLE_ENGINE_${engine})
  target_compile_options(floor_${engine} PRIVATE ${thimble_${engine}_options})
  target_sources(thimble_bench_floor PRIVATE $<TARGET_OBJECTS:floor_${engine}>)
endforeach()
