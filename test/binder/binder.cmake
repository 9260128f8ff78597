# A subject is a template in C, bound to one type of one curve. The variable `header` names the file that declares
# the type `subject`, and the macro SUBJECT that makes one from what a template defines.

# types_of_curves(CURVE...): sets `fields`, `groups` and `pairings`, each to a list of CURVE.TYPE.
macro(types_of_curves)
    foreach(curve ${ARGN})
        list(APPEND fields ${curve}.fp ${curve}.fr)
        if(${curve}_family STREQUAL "pairing")
            list(APPEND groups ${curve}.g1 ${curve}.g2)
            list(APPEND pairings ${curve}.gt)
        else()
            list(APPEND groups ${curve}.point)
        endif()
    endforeach()
endmacro()

# add_subjects(TEMPLATE CURVE.TYPE...): binds TEMPLATE.inc to each type whose curve is in the build.
# `templates` lists those that were bound to any.
function(add_subjects template)
    foreach(binding IN LISTS ARGN)
        string(REPLACE . ";" binding ${binding})
        list(POP_FRONT binding curve type)
        if(curve IN_LIST THIMBLE_CURVES)
            set(family ${${curve}_family})
            file(STRINGS "${THIMBLE_TREE}/include/thimble/${curve}.h" HAS_VECTORS REGEX _FR_TWO_ADICITY LIMIT_COUNT 1)
            file(STRINGS "${THIMBLE_TREE}/include/thimble/${curve}.h" HAS_GLV REGEX _FR_GLV_BITS LIMIT_COUNT 1)
            set(subject ${template}_${curve}_${type})
            configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/subject.c.in" ${subject}.c @ONLY)
            list(APPEND subjects ${subject})
            list(APPEND templates ${template})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES templates)
    set(templates "${templates}" PARENT_SCOPE)
    set(subjects "${subjects}" PARENT_SCOPE)
endfunction()

# add_program_of_subjects(NAME): an executable of the subjects since the last one, with their list.
function(add_program_of_subjects name)
    list(JOIN subjects ", " names)
    list(JOIN subjects ", &" addresses)
    string(PREPEND addresses &)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/subjects.c.in" ${name}.c @ONLY)
    list(APPEND subjects ${name})
    list(TRANSFORM subjects REPLACE "(.+)" "${CMAKE_CURRENT_BINARY_DIR}/\\1.c")
    add_executable(${name} ${subjects})
    set(subjects "" PARENT_SCOPE)
endfunction()
