# Each NAME.c here makes a program fuzz_NAME. With fuzzer-no-link among the sanitizers it is a
# fuzzer; in any other build it only replays the files that it is given.
add_library(plymark_fuzz STATIC support/fuzz.c support/positions.c)
target_link_libraries(plymark_fuzz PUBLIC plymark_core)
if(PLYMARK_SANITIZE MATCHES "fuzzer")
    target_link_options(plymark_fuzz INTERFACE -fsanitize=fuzzer)
else()
    target_sources(plymark_fuzz PRIVATE support/replay.c)
endif()

file(GLOB targets CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS targets)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(fuzz_${name} "${source}")
    target_link_libraries(fuzz_${name} PRIVATE plymark_fuzz)
    add_dependencies(plymark_tests fuzz_${name})
endforeach()
