#pragma once

#include <string>

#include "formats/record.hpp"
#include "screenshot/read.hpp"

namespace minpaint::commands {

/// Gives the record the game and the origin that its picture shows; or else marks it as lacking a rule.
void take_rule_from(const screenshot::Reading& reading, formats::Record& record);

/// The two or three options that would fit a board that lacks a rule, as part of a message.
std::string rules_that_fit(const formats::Record& record);

}  // namespace minpaint::commands
