// The module's one export: a call comes in as JSON, and progress and the reply go out through imports.
#include <array>
#include <cstddef>
#include <exception>
#include <new>

#include "call.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"

extern "C" MINPAINT_IMPORT("reply") void minpaint_reply(const char* json, std::size_t size);

namespace minpaint::web {
namespace {

constexpr std::array<std::pair<std::string_view, std::string (*)(const Call&)>, 15> kCalls = {{
    {"run", run_command},
    {"pack", generate_pack},
    {"readAll", read_all},
    {"open", open_board},
    {"tables", list_tables},
    {"caption", caption_of},
    {"par", par_of},
    {"judgments", judgments_of},
    {"picture", picture_of},
    {"text", text_of},
    {"geometry", geometry_of},
    {"cellAt", cell_at},
    {"zones", zones_of},
    {"paints", paints_of},
    {"region", region_of},
}};

std::string reply_to(std::string_view json, std::string_view bytes) {
  JsonObject reply;
  try {
    const Call call(json, bytes);
    for (const auto& [name, answer] : kCalls) {
      if (name == call.at("call").text()) reply.raw("value", answer(call));
    }
  } catch (const InputError& error) {
    reply.raw("refusal", diagnostic_json(diagnostic_of(error)));
  } catch (const std::bad_alloc&) {
    reply.string("failure", "there is not enough memory");
  } catch (const std::exception& error) {
    reply.string("failure", error.what());
  }
  return reply.close();
}

}  // namespace
}  // namespace minpaint::web

extern "C" void minpaint_call(const char* json, std::size_t json_size, const char* bytes,
                              std::size_t byte_count) {
  const std::string reply = minpaint::web::reply_to({json, json_size}, {bytes, byte_count});
  minpaint_reply(reply.data(), reply.size());
}
