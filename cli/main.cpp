#include "cli/native_codecs.hpp"
#include "cli/run.hpp"
#include "system/platform.hpp"

int main(int argc, char** argv) {
  return minpaint::cli::run_as_process(minpaint::platform::start_program(argc, argv),
                                       minpaint::cli::native_codecs());
}
