# Makes `target` of a header-only library that is installed for the host. Only its own folder is linked into the
# build, since the host's other headers would hide Emscripten's.
function(borrow_host_headers target folder header)
  find_path(${folder}_HOST_DIR ${folder}/${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set(private ${PROJECT_BINARY_DIR}/host-headers)
  file(MAKE_DIRECTORY ${private})
  file(CREATE_LINK ${${folder}_HOST_DIR}/${folder} ${private}/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${private})
endfunction()
