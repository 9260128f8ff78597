# Sanitizers and emulators have stacks of their own, and are unreliable after the fork of a threaded process.
# Without assembly the tours would take minutes.
if(NOT plain_build OR CMAKE_CROSSCOMPILING OR NOT thimble_architecture)
    return()
endif()

# The largest curve of each family, and those that have a function which these lack.
set(wanted_curves bn254 bls12_377 bls24_317 bw6_764 ed_on_bw6_761 bandersnatch p384 pallas)
set(curves "")
foreach(curve IN LISTS wanted_curves)
    if(curve IN_LIST THIMBLE_CURVES)
        list(APPEND curves ${curve})
    endif()
endforeach()
if(NOT curves)
    list(GET THIMBLE_CURVES 0 curves)
endif()

include(tours.cmake)
add_subjects(eth_kzg bls12_381.g1)
if("bw6_761" IN_LIST THIMBLE_CURVES)
    add_subjects(inner bls12_377.gt)
endif()
add_tours(test_robustness ${curves})
target_sources(test_robustness PRIVATE main.c faults.c)
if("bls12_381" IN_LIST THIMBLE_CURVES)
    target_sources(test_robustness PRIVATE ../protocols/eth_setup.c)
endif()
target_link_libraries(test_robustness PRIVATE thimble_static Threads::Threads)
foreach(wrapped malloc free pthread_create pthread_join)
    target_link_options(test_robustness PRIVATE LINKER:--wrap=${wrapped})
endforeach()

foreach(template IN LISTS templates)
    add_test(NAME robustness.${template} COMMAND test_robustness ${template}_)
    set_tests_properties(robustness.${template} PROPERTIES LABELS robustness TIMEOUT 1200)
endforeach()

if(Python3_FOUND AND curves STREQUAL wanted_curves)
    add_test(NAME robustness.uncalled COMMAND_EXPAND_LISTS
             COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/uncalled.py" $<TARGET_FILE:thimble>
                     $<TARGET_OBJECTS:test_robustness>)
    set_tests_properties(robustness.uncalled PROPERTIES LABELS robustness)
endif()
