// The files that do most of a frame's painting are compiled a second time where the processor may
// have AVX2, for eight pixels at once. Both ways give the same pixels. src/CMakeLists.txt lists
// them.
#ifndef WIDE_H
#define WIDE_H

// For defining such a file's one function.
#ifdef SNL_COMPILING_WIDE
#define WIDE_TOO(name) name##_wide
#else
#define WIDE_TOO(name) name
#endif

// For calling it.
#ifdef SNL_HAS_WIDE
#define WIDEST(name) (__builtin_cpu_supports("avx2") ? name##_wide : (name))
#else
#define WIDEST(name) name
#endif

#endif
