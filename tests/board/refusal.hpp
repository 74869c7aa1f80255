#pragma once

#include <gmock/gmock.h>

#include "minpaint/error.hpp"

/// `call` throws an `InputError` whose message holds `words`.
#define EXPECT_REFUSED(call, words) \
  EXPECT_THAT([&] { (void)(call); }, testing::ThrowsMessage<minpaint::InputError>(testing::HasSubstr(words)))
