#include "line.hpp"

#include <climits>

namespace minpaint::check {
namespace {

constexpr std::size_t kDeepestNesting = 256;
constexpr const char* kMalformedSet = "a set is not two lists of numbers";

// Takes the parser's events.
class Builder {
 public:
  explicit Builder(Line& line) : line_(line), next_(&line.json) {}

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(Json::number_integer_t value) { return add(value); }
  bool number_float(double value, const std::string& text) {
    return line_.keeps_digits ? add(text) : add(value);
  }
  bool string(const std::string& value) { return add(value); }
  static bool binary(const Json::binary_t& /*value*/) { return false; }
  bool number_unsigned(Json::number_unsigned_t value) {
    if (sets_ == nullptr) return add(value);
    require(depth_in_sets_ == 3 && value <= INT_MAX, kMalformedSet);
    sets_->numbers.push_back(static_cast<int>(value));
    return true;
  }

  bool start_object(std::size_t /*size*/) { return open(Json::object()); }
  bool end_object() { return close(); }
  // Of two values for one key, one reader might take the first and another the last.
  bool key(const std::string& name) {
    const auto [member, is_new] = open_.back()->emplace(name, nullptr);
    require(is_new, "an object has the same key twice");
    next_ = &*member;
    if (open_.size() == 1) is_in_claims_ = name == "claims";
    if (is_in_claims_ && open_.size() == 3 && name == "needed") {
      *next_ = line_.needed.size();
      sets_ = &line_.needed.emplace_back();
    }
    return true;
  }

  bool start_array(std::size_t /*size*/) {
    if (sets_ == nullptr) return open(Json::array());
    require(++depth_in_sets_ <= 3, kMalformedSet);
    if (depth_in_sets_ == 2) lists_before_ = sets_->size();
    return true;
  }
  bool end_array() {
    if (sets_ == nullptr) return close();
    if (depth_in_sets_ == 3) sets_->end_list();
    require(depth_in_sets_ != 2 || sets_->size() == lists_before_ + 2, kMalformedSet);
    if (--depth_in_sets_ == 0) sets_ = nullptr;
    return true;
  }

  template <class Error>
  static bool parse_error(std::size_t /*place*/, const std::string& /*token*/, const Error& error) {
    throw error;
  }

 private:
  bool add(Json value) {
    require(sets_ == nullptr, kMalformedSet);
    if (!open_.empty() && open_.back()->is_array()) next_ = &open_.back()->emplace_back();
    *next_ = std::move(value);
    return true;
  }
  bool open(Json empty) {
    require(open_.size() < kDeepestNesting, "brackets are nested more than 256 deep");
    add(std::move(empty));
    open_.push_back(next_);
    return true;
  }
  bool close() {
    open_.pop_back();
    return true;
  }

  Line& line_;
  Json* next_;  // Where a value goes.
  std::vector<Json*> open_;
  bool is_in_claims_ = false;
  Lists* sets_ = nullptr;
  int depth_in_sets_ = 0;
  int lists_before_ = 0;
};

}  // namespace

void Line::read(const std::string& text) {
  require(text.size() <= kLongestLine, "the line is longer than 256 MiB");
  Builder builder(*this);
  Json::sax_parse(text, &builder);
  // The parser takes one for the end.
  require(text.find('\0') == std::string::npos, "the line has a NUL character");
}

int integer(const Json& value, int least, int most, const char* reason) {
  require(value.is_number_integer() && value.get<double>() >= least && value.get<double>() <= most, reason);
  return value.get<int>();
}

const Json::array_t& list(const Json& value) {
  require(value.is_array(), "a list is expected where there is something else");
  return value.get_ref<const Json::array_t&>();
}

std::string name_of(const Json& value) {
  // Most cells are one of these two, and `dump` is slow.
  if (value.is_number_unsigned()) return std::to_string(value.get<Json::number_unsigned_t>());
  return value.is_string() ? value.get<std::string>() : value.dump();
}

}  // namespace minpaint::check
