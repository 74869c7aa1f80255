#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

#include "cli/delivery.hpp"
#include "system/files.hpp"
#include "system/memory_plan.hpp"

namespace minpaint::cli {

/// Turns a request into a batch of jobs, one a board. Its arguments must outlive it.
class Runner {
 public:
  Runner(const commands::Request& request, Delivery& delivery, const Codecs& codecs, Console& console,
         std::atomic<bool>& stop);

  void run_on_boards(system::ArgumentSource& file);
  void run_without_boards();

 private:
  std::optional<Job> saved_job_for(formats::Entry& entry, std::size_t index);
  Job job_for(formats::Entry entry, double seconds_reading);
  Answer answer_to(const commands::Reply& reply, const Allotment& allotment);
  formats::Record board_in(formats::Entry& entry, const Allotment& allotment) const;
  commands::Context context_for(const Allotment& allotment, std::size_t board_bytes);

  const commands::Request& request_;
  Delivery& delivery_;
  const Codecs& codecs_;
  system::MemoryPlan memory_;
  Console& console_;
  std::atomic<bool>& stop_;
  std::uint32_t spare_seed_ = 0;
};

}  // namespace minpaint::cli
