#include "backends/cpu/heats.h"

static bool is_behind(rngi_entrant a, rngi_entrant b)
{
    return a.finish > b.finish || (a.finish == b.finish && a.index > b.index);
}

/* Replaces the root of a heap that has the last finisher there. */
static void replace_last(rngi_entrant *heap, uint64_t size, rngi_entrant entrant)
{
    uint64_t hole = 0;
    for (uint64_t child = 1; child < size; hole = child, child = 2 * child + 1) {
        child += child + 1 < size && is_behind(heap[child + 1], heap[child]);
        if (!is_behind(heap[child], entrant))
            break;
        heap[hole] = heap[child];
    }
    heap[hole] = entrant;
}

/* Once the heap holds good entrants, most others cost one comparison. */
static void enter_heat(const rngi_pass *pass, uint64_t heat)
{
    const rngi_heats heats = pass->heats;
    const uint64_t length = rngi_heat_length(heats, heat);
    rngi_entrant *heap = pass->to + heat * rngi_heat_pitch(heats);
    for (uint64_t i = 0; i < length; i++)
        heap[i] = (rngi_entrant){RNGI_FINISH_NEVER, UINT64_MAX};
    for (uint64_t i = heat * heats.width; i < (heat + 1) * heats.width && i < heats.entrants; i++) {
        const rngi_entrant entrant = rngi_entrant_of(pass, i);
        if (is_behind(heap[0], entrant))
            replace_last(heap, length, entrant);
    }
    for (uint64_t size = length - 1; size > 0; size--) {
        const rngi_entrant last = heap[0];
        replace_last(heap, size, heap[size]);
        heap[size] = last;
    }
}

void rngi_enter_heats(const rngi_pass *pass, uint64_t first, uint64_t end)
{
    for (uint64_t heat = first; heat < end; heat++)
        enter_heat(pass, heat);
}

void rngi_merge_heats(const rngi_pass *pass, uint64_t first, uint64_t end)
{
    const rngi_heats heats = pass->heats, merged = rngi_merged(heats);
    const uint64_t pitch = rngi_heat_pitch(heats);
    const rngi_entrant *from = pass->from;
    for (uint64_t pair = first; pair < end; pair++) {
        uint64_t a = 2 * pair * pitch, b = a + pitch;
        const uint64_t a_end = a + rngi_heat_length(heats, 2 * pair);
        const uint64_t b_end = b + rngi_heat_length(heats, 2 * pair + 1);
        rngi_entrant *to = pass->to + pair * rngi_heat_pitch(merged);
        for (uint64_t left = rngi_heat_length(merged, pair); left > 0; left--) {
            const bool later = a == a_end || (b < b_end && from[b].finish < from[a].finish);
            *to++ = from[later ? b : a];
            a += !later;
            b += later;
        }
    }
}
