// Puts large blocks on huge pages, as a fault for every 4 KB takes a seventh of `solve` on a million edges.
// It is no part of banrye_run: only the static program links it (cmake/Targets.cmake).
#include <sys/mman.h>

#include <cstdlib>
#include <new>

void* operator new(std::size_t size) {
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  void* block = size < huge_page ? std::malloc(size) : std::aligned_alloc(huge_page, size);
  if (block == nullptr) throw std::bad_alloc();
  if (size >= huge_page) ::madvise(block, size, MADV_HUGEPAGE);
  return block;
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
