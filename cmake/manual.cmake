# The man page is written from the program's own help whenever the program is linked.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    message(STATUS "There will be no man page, since CMAKE_CROSSCOMPILING_EMULATOR is not set")
    return()
endif()

set(manual "${PROJECT_BINARY_DIR}/generated/plymark.1")
set(manual_script "${PROJECT_SOURCE_DIR}/packaging/manual.sh")
set_property(TARGET plymark APPEND PROPERTY LINK_DEPENDS
             "${manual_script}" "${PROJECT_SOURCE_DIR}/packaging/plymark.1.in")
add_custom_command(TARGET plymark POST_BUILD
    COMMAND sh "${manual_script}" "${manual}" ${CMAKE_CROSSCOMPILING_EMULATOR}
            "$<TARGET_FILE:plymark>"
    BYPRODUCTS "${manual}"
    VERBATIM)
install(FILES "${manual}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
