# minpaint._core, which pip builds through pyproject.toml.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NB_SUPPRESS_WARNINGS door.cpp module.cpp pillow.cpp ../../c/native_host.cpp)
# With the command line, which is the package's `minpaint` command.
target_link_libraries(_core PRIVATE minpaint_door minpaint_terminal)
minpaint_make_self_contained(_core)
set_source_files_properties(module.cpp PROPERTIES COMPILE_DEFINITIONS MINPAINT_VERSION="${PROJECT_VERSION}")
# Its warnings are not ours to fix.
target_compile_options(nanobind-static PRIVATE ${MINPAINT_NO_WARNINGS})
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF)

install(TARGETS _core DESTINATION minpaint COMPONENT python EXCLUDE_FROM_ALL)
if(SKBUILD)
  install(TARGETS minpaint_check DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python EXCLUDE_FROM_ALL)
  set(notices ${CMAKE_CURRENT_BINARY_DIR}/NOTICES.txt)
  minpaint_write_notices(wheel ${notices})
  install(FILES ${notices} DESTINATION ${SKBUILD_METADATA_DIR}/licenses COMPONENT python EXCLUDE_FROM_ALL)
endif()
