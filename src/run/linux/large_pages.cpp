// Replaces the global allocator in the program alone. A large block gets huge pages, since touching it for
// the first time, one small page after another, would take longer than most of the work that is done on it.
#include <sys/mman.h>

#include <cstdlib>
#include <new>

void* operator new(std::size_t size) {
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  void* block = nullptr;
  if (size < huge_page) {
    block = std::malloc(size == 0 ? 1 : size);
  } else if (::posix_memalign(&block, huge_page, size) == 0) {
    ::madvise(block, size, MADV_HUGEPAGE);
  }
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

void operator delete(void* block) noexcept { std::free(block); }

void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
