#include "formats/json/parser.hpp"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "text/diagnostic.hpp"
#include "text/escape.hpp"

namespace minpaint::formats {
namespace {

using Json = nlohmann::json;

// The library's message without its code, its place, and its echo of the input, which may be huge.
std::string cause_of(std::string_view message) {
  const std::size_t dash = message.find(" - ");
  if (dash == std::string_view::npos) return "a number is too large";
  message.remove_prefix(dash + 3);
  return printable(message.substr(0, message.find("; last read")));
}

// Hands the text to the library, and tells how far that has read.
struct TrackedText : std::iterator_traits<std::istream_iterator<char>> {
  const char& operator*() const { return *at; }
  TrackedText& operator++() { return *reached = at++, *this; }
  bool operator==(const TrackedText& other) const { return at == other.at; }

  const char* at;
  const char** reached;
};

// Receives the library's events.
class TreeBuilder {
  std::string_view text_;

 public:
  TreeBuilder(std::string_view text, std::size_t first_line) : text_(text), first_line_(first_line) {}

  bool null() { return add(Kind::null, {}); }
  bool boolean(bool value) { return add(Kind::boolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return add(Kind::number, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return add(Kind::number, std::to_string(value)); }
  bool number_float(double /*rounded*/, const std::string& text) { return add(Kind::number, text); }
  bool string(const std::string& text) { return add(Kind::string, text); }
  bool key(const std::string& text) { return add(Kind::key, text); }
  static bool binary(const Json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(); }
  bool start_array(std::size_t /*size*/) { return open(); }
  bool end_object() { return close(Kind::object); }
  bool end_array() { return close(Kind::list); }

  bool parse_error(std::size_t read, const std::string& /*token*/, const Json::exception& error) const {
    const std::string_view before = text_.substr(0, std::max<std::size_t>(read, 1) - 1);
    fail_at(first_line_ + std::ranges::count(before, '\n'), "bad JSON at column {}: {}",
            before.size() - (before.rfind('\n') + 1) + 1, cause_of(error.what()));
  }

  const char* reached = text_.data();  ///< The last character read. After a number, it is the next one.
  Tree take() && { return std::move(tree_); }

 private:
  bool add(Kind kind, std::string_view text) {
    if (std::find(std::exchange(last_value_, reached), reached, '\n') != reached) tree_.start_line();
    tree_.add(kind, text);
    return true;
  }
  bool open() {
    last_value_ = reached;
    tree_.open();
    return true;
  }
  bool close(Kind kind) {
    tree_.close(kind);
    return true;
  }

  const char* last_value_ = reached;
  std::size_t first_line_;
  Tree tree_;
};

}  // namespace

Tree parse_json(std::string_view text, std::size_t first_line) {
  TreeBuilder builder(text, first_line);
  Json::sax_parse(TrackedText{{}, builder.reached, &builder.reached},
                  TrackedText{{}, builder.reached + text.size(), &builder.reached}, &builder,
                  Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
  return std::move(builder).take();
}

}  // namespace minpaint::formats
