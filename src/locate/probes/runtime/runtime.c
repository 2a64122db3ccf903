/* Goes into copies of a C or C++ program. It includes nothing, so that no name of the learner's is taken. */
extern char* banrye_getenv(const char*) __asm__("getenv");
extern long banrye_atol(const char*) __asm__("atol");
extern signed banrye_print(signed, const char*, ...) __asm__("dprintf");
extern void banrye_exit(signed) __asm__("_exit");
extern void* banrye_signal(signed, void (*)(signed)) __asm__("bsd_signal");
extern unsigned banrye_alarm(unsigned, unsigned) __asm__("ualarm");

static long banrye_edit, banrye_most_steps, banrye_steps, banrye_counts[1 << 15], banrye_last;
static volatile long banrye_ticks;

static inline void banrye_step(void) {
  if (++banrye_steps > banrye_most_steps) banrye_exit(97);
}

static inline void banrye_leap(void) {
  banrye_steps += 15;
  banrye_step();
}

static inline void banrye_count(long probe) {
  const long count = ++banrye_counts[probe];
  banrye_step();
  if ((count & (count - 1)) == 0) banrye_print(2, "\n@banrye %ld %ld %ld\n", probe, count, banrye_steps);
}

static inline void banrye_at(long probe) {
  if (banrye_ticks > 0) {
    banrye_print(2, "\n@banrye %ld %ld 0\n", banrye_last, banrye_ticks);
    banrye_ticks = 0;
  }
  banrye_last = probe;
}

static void banrye_tick(signed number) { banrye_ticks = banrye_ticks + (number != 0); }

__attribute__((constructor(101))) static void banrye_start(void) {
  const signed alarm_signal = 14;
  banrye_edit = banrye_atol(banrye_getenv("BANRYE_EDIT"));
  banrye_most_steps = banrye_atol(banrye_getenv("BANRYE_STEPS"));
  if (!banrye_getenv("BANRYE_SAMPLE")) return;
  banrye_signal(alarm_signal, banrye_tick);
  banrye_alarm(4000, 4000);
}
