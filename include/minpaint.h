/* minpaint from C, and from any language that can call C: a request in JSON goes in, and a reply in JSON
 * comes out. All text is UTF-8. docs/embedding.md has the keys of both.
 *
 *   minpaint_job* job = minpaint_job_new();
 *   puts(minpaint_run(job, "{\"command\": \"flood\", \"board\": \"RRG/B.G\"}", NULL, 0, NULL, NULL));
 *   minpaint_job_free(job);
 */
#ifndef MINPAINT_H
#define MINPAINT_H

/* NOLINTBEGIN(modernize-*): this is C. */
#include <stddef.h>

#if defined(_WIN32) && defined(MINPAINT_C_EXPORTS)
#define MINPAINT_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define MINPAINT_API __attribute__((visibility("default")))
#else
#define MINPAINT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Holds a reply, and whether the work is cancelled. One thread at a time may run it. Different jobs may run
 * side by side. */
typedef struct minpaint_job minpaint_job;

/* Takes a report in JSON, which is valid during the call. It is called on the thread that runs the job, about
 * ten times a second while a search runs. Anything but 0 ends that run as cancelling would. */
typedef int (*minpaint_progress)(const char* report, void* user);

/* Such as "0.2.0". */
MINPAINT_API const char* minpaint_version(void);

/* NULL if there is no memory. */
MINPAINT_API minpaint_job* minpaint_job_new(void);

/* Returns the reply, never NULL, which is valid until the job is run again or freed. Bad input is a reply
 * too. If the request has no "board", the board is in the `size` bytes: a text file's, or a picture's pixels.
 * `bytes` and `progress` may be NULL. */
MINPAINT_API const char* minpaint_run(minpaint_job* job, const char* request, const void* bytes, size_t size,
                                      minpaint_progress progress, void* user);

/* From any thread: ends the job's run, and any later one, with the best answer so far. */
MINPAINT_API void minpaint_cancel(minpaint_job* job);

/* It must not be running. NULL is harmless. */
MINPAINT_API void minpaint_job_free(minpaint_job* job);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
