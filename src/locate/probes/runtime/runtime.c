/* Goes into copies of a C or C++ program. It includes nothing, so that no name of the learner's is taken. */
extern char* banrye_getenv(const char*) __asm__("getenv");
extern long banrye_atol(const char*) __asm__("atol");
extern long banrye_strtol(const char*, char**, signed) __asm__("strtol");
extern long banrye_seek(signed, long, signed) __asm__("lseek");
extern signed banrye_fork(void) __asm__("fork");
extern signed banrye_wait(signed, signed*, signed) __asm__("waitpid");
extern signed banrye_print(signed, const char*, ...) __asm__("dprintf");
extern void banrye_exit(signed) __asm__("_exit");
extern void* banrye_signal(signed, void (*)(signed)) __asm__("bsd_signal");
extern signed banrye_timer(signed, const long*, long*) __asm__("setitimer");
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

/* search/switched.hpp says what a sweep is. It returns only in a fork. */
static void banrye_sweep(char* edits) {
  const signed processor_time = 2;
  const long milliseconds = banrye_atol(banrye_getenv("BANRYE_MILLISECONDS"));
  const long limit[4] = {0, 0, milliseconds / 1000, milliseconds % 1000 * 1000};
  while ((banrye_edit = banrye_strtol(edits, &edits, 10)) >= 0) {
    signed status = 1;
    banrye_seek(0, 0, 0);
    if (banrye_fork() == 0) {
      banrye_timer(processor_time, limit, 0);
      return;
    }
    banrye_wait(-1, &status, 0);
    banrye_print(1, "\n@banrye %d\n", status != 0);
  }
  banrye_exit(0);
}

__attribute__((constructor(101))) static void banrye_start(void) {
  const signed alarm_signal = 14;
  banrye_edit = banrye_atol(banrye_getenv("BANRYE_EDIT"));
  banrye_most_steps = banrye_atol(banrye_getenv("BANRYE_STEPS"));
  if (banrye_getenv("BANRYE_SWEEP")) banrye_sweep(banrye_getenv("BANRYE_SWEEP"));
  if (!banrye_getenv("BANRYE_SAMPLE")) return;
  banrye_signal(alarm_signal, banrye_tick);
  banrye_alarm(4000, 4000);
}
