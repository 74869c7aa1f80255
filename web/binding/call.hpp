#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "commands/boards.hpp"
#include "commands/run.hpp"
#include "text/diagnostic.hpp"

#ifdef __wasm__
#define MINPAINT_IMPORT(name) __attribute__((import_module("minpaint"), import_name(name)))
#else
#define MINPAINT_IMPORT(name)
#endif

namespace minpaint::web {

/// One call from JavaScript: a JSON object of arguments, and bytes for what JSON holds badly.
/// web/module/calls.ts gives each one's arguments and reply.
class Call {
 public:
  /// `bytes` must outlive it.
  Call(std::string_view json, std::string_view bytes);

  /// Nothing if the argument is absent or null.
  std::optional<formats::Value> find(std::string_view key) const;
  formats::Value at(std::string_view key) const;
  int count(std::string_view key) const;

  /// Of "command" and "options".
  commands::Request request() const;
  /// The boards in "record"; or in the bytes, which are pixels if there is a "width", and otherwise text.
  formats::Splitter boards(const commands::Request& request) const;
  formats::Record record() const;

 private:
  formats::Tree arguments_;
  std::string_view bytes_;
};

std::string diagnostic_json(const Diagnostic& diagnostic);
/// Throws its failure, if it has one.
const commands::Result& result_of(const commands::Reply& reply);

// Each returns its reply as JSON, or throws `InputError`.

// library.cpp: the npm package's.
std::string run_command(const Call& call);
std::string generate_pack(const Call& call);
std::string read_all(const Call& call);

// page.cpp: what the page needs besides.
std::string open_board(const Call& call);
std::string list_tables(const Call& call);
std::string caption_of(const Call& call);
std::string par_of(const Call& call);
std::string judgments_of(const Call& call);
std::string picture_of(const Call& call);
std::string text_of(const Call& call);
std::string geometry_of(const Call& call);
std::string cell_at(const Call& call);
std::string zones_of(const Call& call);
std::string paints_of(const Call& call);
std::string region_of(const Call& call);

}  // namespace minpaint::web
