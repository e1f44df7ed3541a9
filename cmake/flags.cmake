# Compiler flags, and `build_name`, which is how the CSV describes them.
include(CheckCCompilerFlag)

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wstrict-prototypes -Wmissing-prototypes
                    -Wundef -Wvla -Wformat-security -Wno-missing-field-initializers)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wshadow=local)
else()
    add_compile_options(-Wshadow)
endif()
if(PLYMARK_WERROR)
    add_compile_options(-Werror)
endif()

# Fused multiply-adds would make the theory columns depend on the CPU.
add_compile_options(-ffp-contract=off)

string(TOLOWER "${CMAKE_BUILD_TYPE}" build_name)
check_c_compiler_flag(-march=native HAS_MARCH_NATIVE)
if(PLYMARK_NATIVE AND HAS_MARCH_NATIVE)
    add_compile_options(-march=native)
    string(APPEND build_name "-native")
elseif(CMAKE_C_FLAGS MATCHES "-m(arch|cpu)=native")
    string(APPEND build_name "-native")
else()
    string(APPEND build_name "-portable")
endif()

if(PLYMARK_SANITIZE)
    add_compile_options(-fsanitize=${PLYMARK_SANITIZE} -fno-sanitize-recover=all -UNDEBUG -g
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${PLYMARK_SANITIZE})
    string(APPEND build_name "-sanitized")
endif()
