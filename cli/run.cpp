#include "cli/run.hpp"

#include <unistd.h>

#include <algorithm>
#include <new>

#include "cli/answers.hpp"
#include "cli/arguments.hpp"
#include "cli/completion.hpp"
#include "cli/exit_status.hpp"
#include "cli/help.hpp"
#include "cli/runner.hpp"
#include "system/files.hpp"
#include "system/platform.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::cli {
namespace {

using commands::Request;
using system::ArgumentSource;

bool names_board(std::string_view name) {
  return name == "like" || name == "from";
}

bool names_file(std::string_view name) {
  return name == "moves" || name == "mask" || names_board(name);
}

// Before any of them is opened for writing.
void check_files(const Arguments& arguments, const Streams& streams) {
  std::vector<system::NamedFile> read = {{"the board", arguments.operand.value_or("")}};
  std::vector<system::NamedFile> written;
  for (const auto& [name, text] : arguments.options) {
    if (names_file(name)) read.push_back({names_board(name) ? "the board" : "the " + name, text});
    if (name != "output" && name != "certificate" && name != "resume") continue;
    written.push_back({option(name), text});
    if (platform::is_open_as(text, streams.in))
      fail_as("file", "{} would overwrite the board, {}", option(name), quote(text));
    if (name != "resume" && (text == "-" || platform::is_open_as(text, streams.out)))
      fail_as("file", "{} needs a file of its own, apart from the results", option(name));
  }
  system::require_separate(written, read);
}

Request request_of(const Arguments& arguments, const Streams& streams, const Codecs& codecs,
                   const std::atomic<bool>& stop) {
  Request request(commands::command_named(arguments.command));
  for (const auto& [name, text] : arguments.options) {
    if (!names_file(name)) request.type(name, text);
  }
  for (const auto& [name, text] : arguments.options) {
    if (!names_file(name)) continue;
    if (text == "-" && !names_board(name) && arguments.operand.value_or("-") == "-")
      fail_as("usage", "BOARD and {} cannot both be standard input", option(name));
    ArgumentSource file(text, name == "moves", streams.in, stop);
    request.load(name, file.source(), codecs.decode);
  }
  return request;
}

void run_command(const Arguments& arguments, const Streams& streams, const Codecs& codecs, Console& console,
                 std::atomic<bool>& stop) {
  const Request request = request_of(arguments, streams, codecs, stop);
  if (request.has("vouch") && !request.has("resume"))
    fail_as("usage", "{} needs {}", option("vouch"), option("resume"));
  check_files(arguments, streams);
  std::optional<ArgumentSource> boards;
  if (request.command().takes_board()) {
    if (!arguments.operand && isatty(streams.in) != 0)
      fail_as("usage", "{0} needs a BOARD: a file, - or the grid itself; see minpaint {0} --help",
              arguments.command);
    const bool is_text = request.reading().format != formats::Format::automatic;
    boards.emplace(arguments.operand.value_or("-"), is_text, streams.in, stop);
  }
  run_request(request, boards ? &*boards : nullptr, streams, codecs, console, stop);
}

// The text of the commands that only print one.
std::optional<std::string> document_for(const Arguments& arguments) {
  if (arguments.command.empty()) return arguments.help;
  if (arguments.command == "man") return man_page();
  if (arguments.command == "completion") return completion_script(arguments.operand.value_or(""));
  return std::nullopt;
}

void report(Console& console, Diagnostic failure, bool json) {
  try {
    console.print(Presenter{json ? Presenter::Form::json : Presenter::Form::text}.answer_to(
        {.failure = std::move(failure)}, true));
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): standard error already has the cause.
  }
}

}  // namespace

int run(const std::vector<std::string>& words, const Streams& streams, const Codecs& codecs,
        std::atomic<bool>& interrupt) {
  Console console(streams);
  const bool json = std::ranges::find(words, "--json") != words.end();
  try {
    const Arguments arguments = parse_arguments(words);
    if (const std::optional<std::string> document = document_for(arguments)) {
      console.print({.output = *document});
    } else {
      run_command(arguments, streams, codecs, console, interrupt);
    }
    return interrupt ? kExitInterrupted : console.exit_status();
  } catch (const system::Interrupted&) {
    return kExitInterrupted;
  } catch (const system::PipeClosed&) {
    return kExitPipeClosed;
  } catch (const std::bad_alloc&) {
    report(console, coded("memory", "the input does not fit in memory"), json);
  } catch (const std::exception& error) {
    report(console, diagnostic_of(error), json);
  }
  return kExitError;
}

}  // namespace minpaint::cli
