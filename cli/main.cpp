#include "cli/native_codecs.hpp"
#include "cli/run.hpp"

int main(int argc, char** argv) {
  return minpaint::cli::run_as_process({argv + 1, argv + argc}, minpaint::cli::native_codecs());
}
