# What `cmake --install` lays out: the core with its headers and CMake package and, if they are built, the C
# library and the program.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/minpaint)
install(TARGETS minpaint EXPORT minpaint INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/minpaint TYPE INCLUDE)
install(EXPORT minpaint NAMESPACE minpaint:: FILE minpaint-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(minpaint-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/minpaint-config.cmake ${PROJECT_BINARY_DIR}/minpaint-config-version.cmake
  DESTINATION ${package_folder})

if(MINPAINT_CLI OR MINPAINT_C)
  set(notices ${PROJECT_BINARY_DIR}/notices.txt)
  minpaint_write_notices(program ${notices})
else()
  set(notices ${PROJECT_SOURCE_DIR}/LICENSE)
endif()
install(FILES ${notices} TYPE DOC RENAME copyright)

if(MINPAINT_C)
  install(TARGETS minpaint_c EXPORT minpaint INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(FILES ${PROJECT_SOURCE_DIR}/include/minpaint.h TYPE INCLUDE)
endif()

if(MINPAINT_CLI)
  if(BUILD_SHARED_LIBS AND NOT DEFINED CMAKE_INSTALL_RPATH)
    file(RELATIVE_PATH to_library ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(minpaint_cli PROPERTIES
      INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${to_library})
  endif()
  install(TARGETS minpaint_cli minpaint_check)
  # The program writes these itself, so a cross build has none.
  install(DIRECTORY ${PROJECT_BINARY_DIR}/share/man/ TYPE MAN OPTIONAL)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/share/ TYPE DATA OPTIONAL PATTERN man EXCLUDE)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(${CMAKE_CURRENT_LIST_DIR}/Package.cmake)
endif()
