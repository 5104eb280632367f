// RANDOM_NUMBER and its seed. The generator is xoshiro256**. Each thread has a stream of its own.
// One that has put no seed takes its stream from the shared seed when it first draws.
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "core/types.h"
#include "images/images.h"

enum { WORDS = 4, NUMBERED_STREAMS = 1024, UNSEEDED = 1 };

// Null unless the program has OpenMP.
JF_EXPORT int omp_in_parallel(void) __attribute__((weak));
JF_EXPORT int omp_get_thread_num(void) __attribute__((weak));

typedef struct {
  uint64_t words[WORDS];
} State;

_Static_assert(sizeof(State) == JF_RANDOM_SEED_BYTES, "a seed is one state");

// The first digits of pi. Seeds are mixed with them, since a state of mostly zeros starts badly.
static const State MIX = {
    {0x243F6A8885A308D3, 0x13198A2E03707344, 0xA4093822299F31D0, 0x082EFA98EC4E6C89}};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static State shared_seed;
static bool is_in_use;  // by a thread that OpenMP has made
static bool is_taken[NUMBERED_STREAMS];
static uint64_t other_streams_taken;
static atomic_uint_fast64_t seedings = UNSEEDED;

static _Thread_local struct {
  State state;
  uint64_t seeding;  // the last that this thread has seen; 0 before it has a stream
  bool was_put;
} stream;

static inline uint64_t rotate(uint64_t word, int count) {
  return word << count | word >> (64 - count);
}

static inline uint64_t next(State *state) {
  uint64_t *s = state->words;
  uint64_t result = rotate(s[1] * 5, 7) * 9;
  uint64_t shifted = s[1] << 17;
  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = rotate(s[3], 45);
  return result;
}

static inline uint64_t stir(uint64_t word) {
  word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
  word = (word ^ word >> 27) * 0x94D049BB133111EB;
  return word ^ word >> 31;
}

// Seeds and states map one to one, so that GET gives back what PUT was given. Every bit of a seed
// reaches every word of its state, so that similar seeds give unlike numbers from the start.
static State scrambled(State state, bool forwards) {
  for (int step = 0; step < 2 * WORDS; step++) {
    int word = (forwards ? step : 2 * WORDS - 1 - step) % WORDS;
    state.words[word] ^= stir(state.words[(word + WORDS - 1) % WORDS] + MIX.words[word]);
  }
  return state;
}

static int number_in_team(void) { return omp_get_thread_num != NULL ? omp_get_thread_num() : 0; }

// A thread's number picks its stream, so that runs repeat whichever thread draws first. The caller
// holds the lock.
static void take_stream(int number) {
  State seed = shared_seed;
  is_in_use |= number > 0;
  if (number < NUMBERED_STREAMS && !is_taken[number]) {
    is_taken[number] = true;
    seed.words[0] ^= stir((uint64_t)number);
  } else {
    seed.words[0] ^= stir(NUMBERED_STREAMS + other_streams_taken++);
  }
  stream.state = scrambled(seed, true);
}

// A new shared seed restarts only the threads that OpenMP has made, which serve the serial part.
__attribute__((noinline)) static void see_shared_seed(void) {
  int number = number_in_team();
  pthread_mutex_lock(&lock);
  if (stream.seeding == 0 || (number > 0 && !stream.was_put)) {
    take_stream(number);
  }
  stream.seeding = seedings;
  pthread_mutex_unlock(&lock);
}

static inline State *own_state(void) {
  if (stream.seeding != atomic_load_explicit(&seedings, memory_order_relaxed)) {
    see_shared_seed();
  }
  return &stream.state;
}

// In a parallel region the seed is this thread's alone, unless the others have had none yet.
void _jf_random_put(void *seed) {
  State given;
  memcpy(&given, seed, sizeof given);
  bool is_serial = omp_in_parallel == NULL || !omp_in_parallel();
  pthread_mutex_lock(&lock);
  if (is_serial || (seedings == UNSEEDED && !is_in_use)) {
    shared_seed = given;
    memset(is_taken, false, sizeof is_taken);
    is_taken[0] = true;
    other_streams_taken = 0;
    seedings++;
  }
  stream.state = scrambled(given, true);
  stream.seeding = seedings;
  stream.was_put = true;
  pthread_mutex_unlock(&lock);
}

void _jf_random_get(void *seed) {
  State unscrambled = scrambled(*own_state(), false);
  memcpy(seed, &unscrambled, sizeof unscrambled);
}

void _jf_random_restart(int32_t repeatable, int32_t image_distinct) {
  static _Atomic uint64_t common_restarts;
  State seed = {{0}};
  const char *fixed = getenv("STATIC_RANDOM_SEED");
  bool varies = !repeatable && (fixed == NULL || strcmp(fixed, "yes") != 0);
  if (varies && !image_distinct && jf_initial_team.size > 1) {
    seed.words[0] = jf_run_number;
    seed.words[1] = ++common_restarts;
  } else if (varies && getentropy(&seed, sizeof seed) != 0) {
    seed.words[0] = (uint64_t)_jf_clock_nanoseconds();
  }
  seed.words[2] ^= image_distinct ? (uint64_t)jf_own_process() : 0;
  _jf_random_put(&seed);
}

// The kinds up to 8 take the leading bits of one draw, and so give the same sequence.
void _jf_random_bits(void *harvest, ptrdiff_t count, int32_t kind) {
  State *own = own_state();
  for (ptrdiff_t i = 0; i < count; i++) {
    Uint128 bits = next(own);
    bits = kind > 8 ? bits << 64 | next(own) : bits >> (64 - 8 * kind);
    jf_store_integer((char *)harvest + i * kind, (size_t)kind, (Int128)bits);
  }
}

// The bits of `count` * 2**-11 in half precision, which C lacks on most processors.
static uint16_t half_of(unsigned count) {
  int length = 32 - __builtin_clz(count | 1);
  return count == 0 ? 0 : (uint16_t)(((unsigned)(length + 2) << 10) + (count << (11 - length)));
}

// Each number has as many random bits as its kind has digits, so none rounds up to 1.
static inline float single_from(uint64_t bits) { return (float)(bits >> 40) * 0x1p-24F; }

static inline double double_from(uint64_t bits) { return (double)(bits >> 11) * 0x1p-53; }

float _jf_random_single(void) { return single_from(next(own_state())); }

double _jf_random_double(void) { return double_from(next(own_state())); }

void _jf_random_number(void *harvest, ptrdiff_t count, int32_t kind) {
  State *own = own_state();
  State state = *own;
  char *place = harvest;
  for (ptrdiff_t i = 0; i < count; i++) {
    uint64_t bits = next(&state);
    if (kind == 4) {
      JF_STORE_AS(float, place + i * 4, single_from(bits));
    } else if (kind == 8) {
      JF_STORE_AS(double, place + i * 8, double_from(bits));
    } else if (kind == 2) {
      JF_STORE_AS(uint16_t, place + i * 2, half_of((unsigned)(bits >> 53)));
    } else if (kind == 10) {
      JF_STORE_AS(long double, place + i * sizeof(long double), (long double)bits * 0x1p-64L);
    } else {
      JfFloat128 low = (JfFloat128)(next(&state) >> 15) * 0x1p-49;
      JF_STORE_AS(JfFloat128, place + i * 16, ((JfFloat128)bits + low) * 0x1p-64);
    }
  }
  *own = state;
}
