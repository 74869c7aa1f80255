#include "cli/request.hpp"

#include <random>

#include "cli/files.hpp"
#include "cli/machine.hpp"
#include "cli/screenshot_input.hpp"
#include "formats/input_limits.hpp"
#include "formats/mask_reader.hpp"
#include "formats/options.hpp"
#include "formats/saved_moves.hpp"
#include "formats/task.hpp"

namespace minpaint::cli {
namespace {

using formats::fail;

class RequestParser {
 public:
  RequestParser(const Arguments& arguments, const Streams& streams, const std::atomic<bool>& stop)
      : arguments_(arguments),
        streams_(streams),
        stop_(stop),
        input_is_taken_(arguments.operand.value_or("-") == "-") {}

  Request parse() && {
    request_.command = arguments_.command;
    request_.json = has("json");
    request_.count_only = has("count-only");
    parse_reading();
    parse_rule();
    parse_stencil();
    parse_limits();
    if (request_.command == "generate") parse_generate();
    if (request_.command != "generate") parse_pictures();
    return std::move(request_);
  }

 private:
  bool has(std::string_view name) const { return arguments_.options.contains(name); }

  // Nothing if the option was not given.
  template <class Parse>
  auto get(const std::string& name, const Parse& parse) const {
    const auto given = arguments_.options.find(name);
    using Parsed = std::decay_t<decltype(parse(given->second, name))>;
    if (given == arguments_.options.end()) return std::optional<Parsed>();
    return std::optional<Parsed>(parse(given->second, "--" + name));
  }

  std::optional<std::int64_t> integer(const std::string& name, std::int64_t least,
                                      std::int64_t most = INT32_MAX) const {
    return get(name, [&](std::string_view text, std::string_view subject) {
      return formats::parse_integer(text, subject, least, most);
    });
  }

  // Calls `read` with what the option stands for, and puts the option's name on any error.
  template <class Read>
  void read_file(const std::string& name, bool is_text, const Read& read) {
    const auto given = arguments_.options.find(name);
    if (given == arguments_.options.end()) return;
    if (given->second == "-" && input_is_taken_) fail("BOARD and --{} cannot both be standard input", name);
    try {
      ArgumentSource file(given->second, is_text, streams_.in, stop_);
      read(file.source());
    } catch (const InputError& error) {
      fail("--{}: {}", name, error.what());
    }
  }

  void parse_reading() {
    formats::ReadOptions& reading = request_.reading;
    reading.format = get("format", formats::parse_name<formats::Format>).value_or(reading.format);
    reading.size = get("size", formats::parse_size);
    reading.tiling = get("tiling", formats::parse_name<Tiling>);
    reading.match_case = has("match-case");
  }

  void parse_rule() {
    formats::Settings& settings = request_.settings;
    settings.target = get("target", formats::parse_color);
    settings.origin = get("origin", formats::parse_origin);
    settings.max_moves = integer("max-moves", 0);
    settings.k = integer("by", INT64_MIN, INT64_MAX);
    request_.game = get("game", formats::parse_game);
    if (request_.game) formats::apply_game(*request_.game, request_.reading, settings);
    read_file("moves", true, [&](formats::Source source) {
      request_.saved_moves = formats::read_moves(std::move(source));
      if (request_.saved_moves.size() == 1) settings.moves = std::exchange(request_.saved_moves, {}).front();
    });
  }

  void parse_stencil() {
    formats::Settings& settings = request_.settings;
    settings.shape = get("shape", formats::parse_name<Shape>);
    settings.palette = get("palette", formats::parse_colors);
    settings.differ = get("differ", formats::parse_name<Differ>);
    if (has("shape") && has("mask")) fail("give --shape or --mask, not both");
    read_file("mask", false, [&](formats::Source source) {
      if (const std::optional<std::string> picture = take_picture(source)) {
        const screenshot::Reading reading = read_screenshot(*picture, {}).reading;
        if (!reading.doubts.empty())
          fail("some cells of the picture are in doubt: see them with minpaint read");
        settings.mask = Mask::from_board(reading.board);
        return;
      }
      settings.mask = formats::read_mask(std::move(source), request_.reading.size);
    });
  }

  void parse_pictures() {
    screenshot::Hints& hints = request_.hints;
    if (const auto& size = request_.reading.size) hints.size = {size->rows, size->cols};
    hints.tiling = request_.reading.tiling;
    hints.crop = get("crop", parse_crop);
    hints.colors = integer("colors", 1);
    if (has("output") && has("count-only")) fail("--output draws the edits, which --count-only leaves out");
    if (has("output"))
      request_.output.emplace(arguments_.options.at("output"), arguments_.operand.value_or(""));
  }

  void parse_limits() {
    const CgroupLimits cgroup = cgroup_limits();
    request_.seconds = get("time-limit", formats::parse_seconds).value_or(request_.seconds);
    request_.threads = static_cast<int>(integer("threads", 1, kMostThreads).value_or(usable_cores(cgroup)));
    request_.memory_bytes = memory_limit(get("memory-limit", formats::parse_bytes), cgroup);
  }

  void parse_generate() {
    GenerateOptions& options = request_.generate;
    const std::optional<formats::Game>& game = request_.game;
    const formats::Size size =
        request_.reading.size.value_or(game ? game->size : formats::Size{options.rows, options.cols});
    options.rows = size.rows;
    options.cols = size.cols;
    options.tiling = request_.reading.tiling.value_or(options.tiling);
    options.colors = static_cast<int>(
        integer("colors", 1, formats::kMostColors).value_or(game ? game->colors : options.colors));
    options.seed = has("seed") ? integer("seed", 0, INT64_MAX).value_or(0) : std::random_device()();
    options.par = integer("par", 0);
    options.origin =
        formats::origin_on(size, options.tiling, request_.settings.origin.value_or(formats::OriginChoice{}));
    if (const auto& target = request_.settings.target) {
      const std::optional<std::string> number = formats::canonical_number(target->name);
      options.target = number ? Color(*number, true) : *target;
    }
    request_.count = integer("count", 1).value_or(1);
  }

  const Arguments& arguments_;
  const Streams& streams_;
  const std::atomic<bool>& stop_;
  bool input_is_taken_;
  Request request_;
};

}  // namespace

Request request_of(const Arguments& arguments, const Streams& streams, const std::atomic<bool>& stop) {
  return RequestParser(arguments, streams, stop).parse();
}

}  // namespace minpaint::cli
