#include "commands/reply.hpp"

#include "commands/problem.hpp"
#include "formats/json/writer.hpp"

namespace minpaint::commands {
namespace {

std::string caption_json(const render::Caption& caption) {
  JsonObject object;
  object.string("verdict", caption.verdict).string("terms", caption.terms).string("reason", caption.reason);
  object.string("rule", caption.rule).string("instruction", caption.instruction);
  return object.string("remark", caption.remark).raw("steps", json_list(caption.steps, json_string)).close();
}

void add_effort(JsonObject& object, const Reply& reply) {
  object.decimal("seconds", reply.seconds, 6);
  if (reply.effort)
    object.integer("states", reply.effort->states).integer("memory_bytes", reply.effort->memory_bytes);
}

void add_result(JsonObject& object, const Reply& reply) {
  const Result& result = *reply.result;
  result.add_keys(object);
  if (!result.command().solves.empty()) add_effort(object, reply);
  if (result.limit_reached() == Stop::time) object.decimal("time_limit", reply.time_limit, 6);
  if (result.limit_reached() == Stop::memory) object.integer("memory_limit", reply.memory_limit);
  add_problem(object, result.command(), result.record());
  if (!result.record().clues.doubts.empty()) object.boolean("as_read", true);
}

}  // namespace

JsonObject open_json(std::size_t index, const formats::Identity& identity) {
  JsonObject object;
  object.integer("index", index);
  if (identity.name) object.string("name", *identity.name);
  return object;
}

std::string close_json(JsonObject& object, const formats::Identity& identity) {
  if (!identity.meta.empty()) object.raw("meta", identity.meta);
  return object.close();
}

std::string Reply::json(const Spelling& spelling, bool with_caption) const {
  const bool is_record = result && result->is_record();
  JsonObject object =
      is_record ? JsonObject::reopened(formats::record_json(result->record())) : open_json(index, identity);
  if (stopped) {
    object.string("status", "unknown").string("stopped", formats::name_of(*stopped));
    if (effort) add_effort(object.integer("lower_bound", 0), *this);
    return object.close();
  }
  if (failure) add_diagnostic(object.string("status", "error"), "error", *failure, kUsualErrorCode, spelling);
  if (result && !is_record) add_result(object, *this);
  if (result && !is_record && with_caption) object.raw("caption", caption_json(result->caption()));
  const auto note_json = [&](const Diagnostic& note) {
    JsonObject own;
    add_diagnostic(own, "message", note, kUsualNoteCode, spelling);
    return own.close();
  };
  if (!notes.empty()) object.raw("notes", json_list(notes, note_json));
  return is_record ? object.close() : close_json(object, identity);
}

std::string Reply::certificate_label() const {
  JsonObject object = open_json(index, identity);
  object.string("problem", problem_digest(result->command(), result->record()));
  if (const auto& moves = result->record().settings.moves; moves && !moves->empty())
    object.integer("played", moves->size());
  std::string label = object.close();
  label.back() = ',';
  return label;
}

void add_diagnostic(JsonObject& object, std::string_view key, const Diagnostic& diagnostic,
                    std::string_view usual_code, const Spelling& spelling) {
  object.string(key, diagnostic.spelled(spelling));
  if (diagnostic.line > 0) object.integer("line", diagnostic.line);
  if (!diagnostic.option.empty()) object.string("option", diagnostic.option);
  if (!diagnostic.value.empty()) object.string("value", diagnostic.value);
  object.string("code", diagnostic.code.empty() ? usual_code : diagnostic.code);
}

}  // namespace minpaint::commands
