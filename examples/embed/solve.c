/* Solves the board in its argument, and settles for the best answer after two seconds.
 *
 *   cc solve.c -lminpaint_c -o solve && ./solve RRG/B.G
 */
#include <minpaint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static int is_late(const char* report, void* start) {
  fprintf(stderr, "%.60s\n", report);
  return difftime(time(NULL), *(time_t*)start) >= 2;
}

int main(int argc, char** argv) {
  const char* board = argc > 1 ? argv[1] : "RRG/B.G";
  const char* request = "{\"command\": \"flood\", \"options\": {\"brief\": true}}";
  time_t start = time(NULL);
  minpaint_job* job = minpaint_job_new();
  /* As bytes, the board needs no escapes. */
  puts(minpaint_run(job, request, board, strlen(board), is_late, &start));
  minpaint_job_free(job);
  return 0;
}
