// Large tables come straight from the system. The heap would keep them after they are freed, and so
// pass the memory limit; and huge pages save most of the time that it takes to fault them in.
#include "board/pages.hpp"

#include <cstdint>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace minpaint {
namespace {

constexpr std::size_t kAlignment = 32;
[[maybe_unused]] constexpr std::size_t kLargeBytes = std::size_t{2} << 20;

}  // namespace

void* take_pages(std::size_t bytes) noexcept {
#ifdef __linux__
  if (bytes >= kLargeBytes) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return nullptr;
    madvise(memory, bytes, MADV_HUGEPAGE);
    return memory;
  }
#endif
  // The heap's own aligned blocks are several times as slow. The byte before this one says how far in it
  // lies.
  auto* block = static_cast<unsigned char*>(operator new(bytes + kAlignment, std::nothrow));
  if (block == nullptr) return nullptr;
  const std::size_t offset = kAlignment - reinterpret_cast<std::uintptr_t>(block) % kAlignment;
  block[offset - 1] = static_cast<unsigned char>(offset);
  return block + offset;
}

void return_pages(void* memory, [[maybe_unused]] std::size_t bytes) noexcept {
#ifdef __linux__
  if (bytes >= kLargeBytes) {
    munmap(memory, bytes);
    return;
  }
#endif
  auto* bytes_in = static_cast<unsigned char*>(memory);
  operator delete(bytes_in - bytes_in[-1]);
}

}  // namespace minpaint
