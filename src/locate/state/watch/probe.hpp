// Stands before the watched copy of a C or C++ program, and writes the log that recording.hpp describes.
// It includes almost nothing, since a learner's `map`, `time` or `y1` would clash with the standard headers.
#include <stdio.h>

namespace banrye_probe {

using Count = decltype(sizeof 0);
extern "C" char* getenv(const char*) noexcept;

constexpr int most_ids = 1 << 16;
constexpr int deepest = 6;
constexpr int stopped = 77;
constexpr Count most_log_bytes = 8 << 20;

struct Orders {
  long side = 0, length = 0, visits = 0, last_tick = 0, from = 0, to = 0;
  long visited[most_ids] = {};

  Orders() {
    const char* text = getenv("BANRYE_WATCH");
    int used = 0;
    sscanf(text, "%ld %ld %ld %ld %ld %ld%n", &side, &length, &visits, &last_tick, &from, &to, &used);
    for (int site = 0; sscanf(text += used, "%d%n", &site, &used) == 1;) visited[site] = visits;
  }
} settings;

char log_text[1 << 22];
Count log_size = 0;

void put(char c) {
  if (log_size == sizeof log_text) __builtin_exit(stopped);
  log_text[log_size++] = c;
}
void put(const char* text) {
  while (*text != 0) put(*text++);
}
void put_number(long long number) {
  if (number < 0) put('-');
  if (number / 10 != 0) put_number(number < 0 ? -(number / 10) : number / 10);
  put(static_cast<char>('0' + (number < 0 ? -(number % 10) : number % 10)));
}

// Arrays on the heap come from here, each after its size, so that a pointer tells how much it points at.
struct Block {
  const Block* self;
  Count bytes;
};
Block arena[1 << 23];
Block* arena_end = arena;

void* allocate(Count count, Count each = 1) {
  Block* block = arena_end;
  arena_end += 2 + count * each / sizeof(Block);
  if (arena_end > arena + sizeof arena / sizeof(Block)) __builtin_exit(stopped);
  *block = {block, count * each};
  return block + 1;
}
void release(const void*) {}

// Among the overloads that fit a type, the one with the highest rank is taken.
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};
template <int>
void get();

struct Writer {
  int depth = 0;
  int lists = 0;
  bool wide = false;  // a row was too long, so this is a board with room to spare

  template <class T>
  void value(const T& value) {
    ++depth > deepest ? put('_') : write(*this, value, Rank<4>());
    --depth;
    put(',');
  }
  template <class T>
  void field(const char* name, const T& member) {
    put(name);
    put(':');
    value(member);
  }
  bool has_room(long index, bool grows) {
    const bool is_short = lists == 1 ? wide : lists == 2 || !grows;
    if (index < (is_short ? settings.side : settings.length)) return true;
    wide = wide || lists == 2;
    return false;
  }
  template <class Iterator>
  void list(Iterator at, Iterator end, bool grows) {
    put('[');
    ++lists;
    for (long index = 0; at != end && has_room(index, grows); ++at, ++index) value(*at);
    --lists;
    put(']');
  }
  // No template takes an array of variable length, so arrays come as a pointer and extents that end in 0.
  template <class T>
  void array(const T* first, const Count* extents) {
    if (extents[0] == 0) return value(*first);
    Count stride = 1;
    for (const Count* inner = extents + 1; *inner != 0; ++inner) stride *= *inner;
    put('[');
    ++lists;
    for (Count index = 0; index < extents[0] && has_room(index, false); ++index)
      array(first + index * stride, extents + 1);
    --lists;
    put(']');
  }
};

template <class T>
void write(Writer&, const T&, Rank<0>) {
  put('_');
}
template <class T>
auto write(Writer&, const T& value, Rank<1>) -> decltype(void(static_cast<long long>(value))) {
  const auto number = static_cast<long long>(value);
  put_number(sizeof(T) == 1 && number >= '0' && number <= '9' ? number - '0' : number);
}
template <class T>
auto write(Writer& out, const T& pointer, Rank<1>) -> decltype(void(static_cast<const void*>(pointer + 1))) {
  const Block* block = reinterpret_cast<const Block*>(pointer) - 1;
  if (block < arena || block >= arena_end || block->self != block) return put('_');
  out.list(pointer, pointer + block->bytes / sizeof *pointer, false);
}
template <int Index, class T>
void write_tuple(Writer&, const T&, Rank<0>) {}
template <int Index, class T, int Left>
void write_tuple(Writer& out, const T& tuple, Rank<Left>) {
  out.value(get<Index>(tuple));
  write_tuple<Index + 1>(out, tuple, Rank<Left - 1>());
}
template <template <class...> class Tuple, class... Parts>
auto write(Writer& out, const Tuple<Parts...>& tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
  put('[');
  write_tuple<0>(out, tuple, Rank<sizeof...(Parts)>());
  put(']');
}
template <class T>
auto write(Writer& out, const T& pair, Rank<3>) -> decltype(void(sizeof(typename T::second_type))) {
  put('{');
  out.field("first", pair.first);
  out.field("second", pair.second);
  put('}');
}
template <class T>
auto write(Writer& out, const T& items, Rank<3>) -> decltype(void(items.begin() != items.end())) {
  out.list(items.begin(), items.end(), true);
}
template <class T>
auto write(Writer& out, const T& queue, Rank<3>) -> decltype(void(sizeof(typename T::container_type))) {
  struct Opened : T {
    using T::c;
  };
  write(out, queue.*&Opened::c, Rank<4>());
}
template <class T, Count N>
void write(Writer& out, const T (&items)[N], Rank<4>) {
  out.list(items + 0, items + N, false);
}
template <class T>
auto write(Writer& out, const T& record, Rank<4>) -> decltype(record.banrye_fields(out)) {
  put('{');
  record.banrye_fields(out);
  put('}');
}

// A variable is watched for as long as this lives beside it.
struct Watch {
  static Watch* newest;
  Watch* older = newest;
  int id;
  const char* name;
  const void* first;
  Count extents[5];
  void (*describe)(const Watch&);

  template <class T, class... Extents>
  Watch(int variable, const char* label, const T* start, Extents... sizes)
      : id(variable), name(label), first(start), extents{sizes...}, describe([](const Watch& watch) {
          Writer().array(static_cast<const T*>(watch.first), watch.extents);
        }) {
    newest = this;
  }
  ~Watch() { newest = older; }
};
Watch* Watch::newest = nullptr;

long tick = 0;
long line_ran_at[most_ids];
int lines_run[most_ids];
int lines_run_count = 0;

void log_if_changed(const Watch& watch) {
  static long seen_at[most_ids];
  static Count hashes[most_ids];
  // In a recursion, the innermost call's variable stands for all.
  if (seen_at[watch.id] == tick) return;
  seen_at[watch.id] = tick;
  const Count start = log_size;
  put("\n\1v ");
  put(watch.name);
  put(' ');
  watch.describe(watch);
  Count hash = 1;
  for (Count at = start; at < log_size; ++at) hash = hash * 1000003 + log_text[at];
  if (hash == hashes[watch.id]) log_size = start;
  hashes[watch.id] = hash;
}

void at(int site, int line) {
  static long last_snapshot = 0;
  static Count logged = 0;
  if (line_ran_at[line] <= last_snapshot) lines_run[lines_run_count++] = line;
  line_ran_at[line] = ++tick;
  if (tick > settings.last_tick || logged > most_log_bytes) __builtin_exit(stopped);
  if (settings.visited[site]++ >= settings.visits && (tick < settings.from || tick > settings.to)) return;
  for (const Watch* watch = Watch::newest; watch != nullptr; watch = watch->older) log_if_changed(*watch);
  put("\n\1@");
  const long head[] = {site, tick, line};
  for (int index = 0; index < 3 + lines_run_count; ++index) {
    put(' ');
    put_number(index < 3 ? head[index] : lines_run[index - 3]);
  }
  put('\n');
  logged += fwrite(log_text, 1, log_size, stderr);
  log_size = lines_run_count = 0;
  last_snapshot = tick;
}

}  // namespace banrye_probe

void* operator new[](banrye_probe::Count bytes) { return banrye_probe::allocate(bytes); }
void operator delete[](void*) noexcept {}
void operator delete[](void*, banrye_probe::Count) noexcept {}
