#include "minpaint.h"

#include <atomic>
#include <new>
#include <string>

#include "c/host.hpp"
#include "c/requests.hpp"

struct minpaint_job {
  std::string reply;
  std::atomic<bool> is_cancelled = false;
  std::atomic<bool> must_stop = false;  // In this run.
};

namespace {

constexpr const char* kNoMemory =
    R"({"error":{"message":"there is not enough memory","code":"memory","stopped":"memory"}})";

std::string reply_to(minpaint_job& job, const char* request, std::string_view bytes,
                     minpaint_progress progress, void* user) try {
  minpaint::c::Call call(request == nullptr ? "" : request, bytes);
  call.interrupt = &job.must_stop;
  if (progress != nullptr) {
    call.watch = [&](const std::string& report) {
      if (!job.must_stop && progress(report.c_str(), user) != 0) job.must_stop = true;
    };
  }
  return minpaint::c::host_answer(call);
} catch (const std::bad_alloc&) {
  return kNoMemory;
} catch (const std::exception& error) {
  return minpaint::c::error_reply(error, minpaint::c::spell_as_key);
}

}  // namespace

const char* minpaint_version() {
  return MINPAINT_VERSION;
}

minpaint_job* minpaint_job_new() {
  return new (std::nothrow) minpaint_job;
}

const char* minpaint_run(minpaint_job* job, const char* request, const void* bytes, size_t size,
                         minpaint_progress progress, void* user) {
  if (job == nullptr)
    return R"({"error":{"message":"there is no job: make one with minpaint_job_new","code":"usage"}})";
  // In this order, no cancelling is missed.
  job->must_stop = false;
  if (job->is_cancelled) job->must_stop = true;
  try {
    job->reply = reply_to(*job, request, {static_cast<const char*>(bytes), bytes == nullptr ? 0 : size},
                          progress, user);
    return job->reply.c_str();
  } catch (const std::bad_alloc&) {
    return kNoMemory;
  } catch (...) {
    return R"({"error":{"message":"the progress function threw an exception","code":"internal","internal":true}})";
  }
}

void minpaint_cancel(minpaint_job* job) {
  if (job == nullptr) return;
  job->is_cancelled = true;
  job->must_stop = true;
}

void minpaint_job_free(minpaint_job* job) {
  delete job;
}
