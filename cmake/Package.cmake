# The .deb that `cpack` makes of all that is installed, and the archive that `cpack -G TGZ` makes of the same.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The minpaint authors" CACHE STRING "The Maintainer field of the .deb")
set(CPACK_PACKAGE_DESCRIPTION "Solves flood-fill and stencil puzzles, from text or from a screenshot.
Holds the program, and the C and C++ libraries with their headers and CMake package.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_SYSTEM_NAME)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# Taken from the program as it was linked, so that they are right for the release that built it.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
