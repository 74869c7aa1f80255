// The module's one door: a request comes in as JSON, and progress and the reply go out through imports.
#include <array>
#include <cstddef>
#include <exception>
#include <new>

#include "commands.hpp"
#include "text/escape.hpp"

#ifdef __wasm__
#define MINPAINT_IMPORT(name) __attribute__((import_module("minpaint"), import_name(name)))
#else
#define MINPAINT_IMPORT(name)
#endif

extern "C" {
MINPAINT_IMPORT("reply") void minpaint_reply(const char* json, std::size_t size);
MINPAINT_IMPORT("progress") bool minpaint_progress(const char* json, std::size_t size);
}

namespace minpaint::web {
namespace {

struct Command {
  std::string_view name;
  std::string (*run)(const Request&);
};

constexpr std::array<Command, 12> kCommands = {{
    {"flood", solve_flood},
    {"stencil", solve_stencil},
    {"replay", replay_moves},
    {"generate", generate_board},
    {"games", list_games},
    {"readText", read_text},
    {"readPixels", read_pixels},
    {"outlines", cell_outlines},
    {"zones", stencil_zones},
    {"paints", color_paints},
    {"region", move_region},
    {"picture", solution_picture},
}};

std::string failure_json(std::string_view kind, std::string_view message) {
  return fmt::format(R"({{"{}":{}}})", kind, json_string(message));
}

std::string reply_to(std::string_view json, std::string_view bytes) {
  try {
    const Request request(json, bytes);
    for (const auto& [name, run] : kCommands) {
      if (name == request.text("command")) return R"({"value":)" + run(request) + "}";
    }
    return failure_json("failure", "there is no such command");
  } catch (const InputError& error) {
    return failure_json("refusal", error.what());
  } catch (const std::bad_alloc&) {
    return failure_json("failure", "there is not enough memory");
  } catch (const std::exception& error) {
    return failure_json("failure", error.what());
  }
}

}  // namespace

bool report_progress(const std::string& json) {
  return minpaint_progress(json.data(), json.size());
}

}  // namespace minpaint::web

extern "C" void minpaint_call(const char* json, std::size_t json_size, const char* bytes,
                              std::size_t byte_count) {
  const std::string reply = minpaint::web::reply_to({json, json_size}, {bytes, byte_count});
  minpaint_reply(reply.data(), reply.size());
}
