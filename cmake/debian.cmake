# Run by CPack on the staged files: refuses a program that is not portable, and adds what Debian's
# policy asks for.
set(prefix "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
set(doc "${prefix}/share/doc/plymark")

# The program itself is asked, since it may be older than the options of its build directory.
file(STRINGS "${prefix}/bin/plymark" is_portable REGEX "^(release|relwithdebinfo)-portable$")
if(NOT is_portable)
    message(FATAL_ERROR "A package must run on any CPU, so it needs a portable release build. "
                        "Configure with -DPLYMARK_NATIVE=OFF, build, and run cpack again.")
endif()

# Without it, CPack would go on and leave the libraries out of the dependencies.
find_program(shlibdeps dpkg-shlibdeps)
if(NOT shlibdeps)
    message(FATAL_ERROR "dpkg-shlibdeps is missing; install the package dpkg-dev")
endif()

file(RENAME "${doc}/LICENSE" "${doc}/copyright")
file(CREATE_LINK copyright "${doc}/LICENSE" SYMBOLIC) # the README links to it
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${doc}/changelog"
"plymark (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the commit that `plymark --version` names.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(GLOB manual "${prefix}/share/man/man1/*")
execute_process(COMMAND gzip -9n "${doc}/changelog" ${manual} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY)
