/* The table of golden hashes, and the stream that they are taken from. It guards against change
 * only: other tests show that the values are right. scripts/generate/golden-table adds to it. */
#ifndef RNG_TEST_GOLDEN_TABLE_H
#define RNG_TEST_GOLDEN_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GOLDEN_SEED UINT64_C(0x243f6a8885a308d3)
#define GOLDEN_SUBSEQUENCE 5
#define GOLDEN_OFFSET 3

/* Odd, so that every vector loop has a tail. Bits go on until each engine's bulk path has run. */
#define GOLDEN_VALUES 10007
#define GOLDEN_BITS 65539

/* In place of a hash, where an engine does not serve a distribution. */
#define GOLDEN_REFUSED 0

uint64_t golden_hash(const void *bytes, size_t size);

/* Exits if the file cannot be read. */
void golden_load(const char *path);

/* Each of these counts a pass or a failure, and prints a failure. `how` names the variant. */
void golden_expect(bool holds, const char *engine, const char *label, const char *how);
void golden_compare(uint64_t hash, const char *engine, const char *label, const char *how);

/* Prints the counts, and returns the exit status. */
int golden_finish(void);

#ifdef __cplusplus
}
#endif

#endif
