/* A batch on the CPU: each entry is a range with a position of its own. */
#include "backends/cpu/worker.h"

void rngi_make_entries(rngi_worker *worker, rngi_cursor *cursor, uint64_t first, uint64_t count)
{
    const rngi_entries *entries = &worker->job->entries;
    const uint64_t end = first + count;
    for (uint64_t index = first / entries->length; first < end; index++) {
        const uint64_t n = rngi_least(end, (index + 1) * entries->length) - first;
        const rngi_entry entry = rngi_entry_at(entries, index);
        rng_position position = {
            .seed = entry.seed, .subsequence = entry.subsequence, .dimensions = 1};
        rngi_set_word(&position, (rngi_u128)entry.offset * worker->gen->engine->pieces_per_output);
        worker->position = &position;
        worker->tiled = 0;
        cursor->at = RNGI_NOWHERE;
        if (rngi_is_within_limits(entries, entry))
            rngi_make_range(worker, cursor, first, n, NULL);
        first += n;
    }
    worker->position = NULL;
    cursor->at = RNGI_NOWHERE;
}
