#include "golden/table.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct {
    char engine[64], label[64], hash[17];
} rows[8192];
static size_t row_count, passed, failed;

/* FNV-1a. */
uint64_t golden_hash(const void *bytes, size_t size)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3U;
    return hash;
}

void golden_load(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    while (row_count < sizeof rows / sizeof *rows &&
           fscanf(file, "%63s %63s %16s", rows[row_count].engine, rows[row_count].label,
                  rows[row_count].hash) == 3)
        row_count++;
    fclose(file);
}

void golden_expect(bool holds, const char *engine, const char *label, const char *how)
{
    if (holds) {
        passed++;
        return;
    }
    failed++;
    printf("FAILED %s %s: %s\n", engine, label, how);
}

void golden_compare(uint64_t hash, const char *engine, const char *label, const char *how)
{
    for (size_t i = 0; i < row_count; i++)
        if (strcmp(rows[i].engine, engine) == 0 && strcmp(rows[i].label, label) == 0) {
            golden_expect(hash == strtoull(rows[i].hash, NULL, 16), engine, label, how);
            return;
        }
    golden_expect(false, engine, label, "not in the table; scripts/generate/golden-table adds it");
}

int golden_finish(void)
{
    printf("%zu passed, %zu failed\n", passed, failed);
    return passed && !failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
