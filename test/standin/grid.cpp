// Blocks, threads and barriers of the stand-in runtime.
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <sanitizer/common_interface_defs.h>
#include <ucontext.h>
#include <vector>

// Null unless AddressSanitizer is linked, which must be told of each change of stack.
#pragma weak __sanitizer_start_switch_fiber
#pragma weak __sanitizer_finish_switch_fiber

dim3 threadIdx, blockIdx, blockDim, gridDim;

namespace
{

constexpr size_t stack_bytes = size_t{256} << 10;

struct Fiber {
    std::unique_ptr<char[]> stack{new char[stack_bytes]};
    ucontext_t context;
    bool finished;
    uint32_t shuffles, offered[2];
};

std::vector<std::unique_ptr<Fiber>> fibers;
Fiber *running;
const std::function<void()> *body;
ucontext_t scheduler;
const void *scheduler_stack;
size_t scheduler_stack_bytes;

[[noreturn]] void diverged()
{
    std::fputs("stand-in GPU: only some threads of a block reached a barrier\n", stderr);
    std::abort();
}

void arrive(void *saved)
{
    if (__sanitizer_finish_switch_fiber)
        __sanitizer_finish_switch_fiber(saved, running ? &scheduler_stack : nullptr,
                                        running ? &scheduler_stack_bytes : nullptr);
}

void switch_to(Fiber *next)
{
    Fiber *previous = running;
    void *saved = nullptr;
    if (__sanitizer_start_switch_fiber)
        __sanitizer_start_switch_fiber(previous && previous->finished ? nullptr : &saved,
                                       next ? next->stack.get() : scheduler_stack,
                                       next ? stack_bytes : scheduler_stack_bytes);
    running = next;
    swapcontext(previous ? &previous->context : &scheduler, next ? &next->context : &scheduler);
    arrive(saved);
}

void enter()
{
    arrive(nullptr);
    (*body)();
    running->finished = true;
    switch_to(nullptr);
}

void restart(Fiber &fiber)
{
    getcontext(&fiber.context);
    fiber.context.uc_stack = {fiber.stack.get(), 0, stack_bytes};
    makecontext(&fiber.context, enter, 0);
    // The sanitizer would clear the whole stack's shadow at every switch.
    fiber.context.uc_stack = {};
    fiber.finished = false;
    fiber.shuffles = 0;
}

// Runs a thread to its next barrier. Returns whether it finished instead.
bool resume(uint32_t thread, bool first_time)
{
    Fiber &fiber = *fibers[thread];
    if (first_time)
        restart(fiber);
    threadIdx = thread;
    switch_to(&fiber);
    return fiber.finished;
}

void run_block()
{
    const uint32_t threads = blockDim.x;
    if (resume(0, true)) { // no barriers, so no fibers either
        for (uint32_t thread = 1; thread < threads; thread++) {
            threadIdx = thread;
            (*body)();
        }
        return;
    }
    for (uint32_t thread = 1; thread < threads; thread++)
        if (resume(thread, true))
            diverged();
    // The order alternates, so that a race in either direction can show.
    for (bool backwards = true;; backwards = !backwards) {
        uint32_t finished = 0;
        for (uint32_t i = 0; i < threads; i++)
            finished += resume(backwards ? threads - 1 - i : i, false);
        if (finished == threads)
            return;
        if (finished)
            diverged();
    }
}

} // namespace

void __syncthreads()
{
    if (!running)
        diverged();
    switch_to(nullptr);
}

uint32_t __shfl_down(uint32_t word, uint32_t delta, int width)
{
    if (!running)
        diverged();
    // Two slots, since a neighbour may reach its next shuffle before this one is read.
    const uint32_t slot = running->shuffles++ % 2;
    running->offered[slot] = word;
    __syncthreads();
    const bool inside = threadIdx.x % width + delta < static_cast<uint32_t>(width);
    return inside ? fibers[threadIdx.x + delta]->offered[slot] : word;
}

void standin::run_grid(const std::function<void()> &thread, dim3 blocks, dim3 threads)
{
    while (fibers.size() < threads.x)
        fibers.push_back(std::make_unique<Fiber>());
    body = &thread;
    gridDim = blocks;
    blockDim = threads;
    for (uint32_t block = blocks.x; block-- > 0;) {
        blockIdx = block;
        run_block();
    }
}
