# Puts the shared libraries that the program needs into its package, since each distribution has other versions of
# them under other names. scripts/package has cpack run this on the files that it is about to pack.
cmake_policy(VERSION 3.22)

set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(program ${prefix}/bin/minpaint)
# The C and C++ runtimes keep their names, and run what was built for older versions of them.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${program} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^(ld-linux.*|libc|libm|libgcc_s|libstdc\\+\\+)\\.so")

file(MAKE_DIRECTORY ${prefix}/lib/minpaint)
foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME name)
  file(REAL_PATH ${library} file)
  file(COPY_FILE ${file} ${prefix}/lib/minpaint/${name})
endforeach()

# Unlike a RUNPATH, an RPATH also serves the libraries' own needs, such as libpng's need for zlib.
execute_process(COMMAND patchelf --force-rpath --set-rpath $ORIGIN/../lib/minpaint ${program}
  COMMAND_ERROR_IS_FATAL ANY)
