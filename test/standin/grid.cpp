// Blocks, threads and barriers of the stand-in runtime.
#undef _FORTIFY_SOURCE // whose longjmp refuses to change stacks
#include <hip/hip_runtime.h>

#include <csetjmp>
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

// Where a fiber or the scheduler goes on. swapcontext makes a system call each time, so it serves
// only to start a fiber, and under AddressSanitizer, which would lose track of a longjmp.
struct Place {
    ucontext_t context;
    std::jmp_buf jump;
    bool can_jump = false;
};

struct Fiber {
    std::unique_ptr<char[]> stack{new char[stack_bytes]};
    Place place;
    bool finished;
    uint32_t shuffles, offered[2];
};

std::vector<std::unique_ptr<Fiber>> fibers;
Fiber *running;
const std::function<void()> *body;
Place scheduler;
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
    Place &from = running ? running->place : scheduler, &to = next ? next->place : scheduler;
    running = next;
    if (__sanitizer_start_switch_fiber) {
        void *saved = nullptr;
        __sanitizer_start_switch_fiber(&saved, next ? next->stack.get() : scheduler_stack,
                                       next ? stack_bytes : scheduler_stack_bytes);
        swapcontext(&from.context, &to.context);
        arrive(saved);
    } else if (_setjmp(from.jump) == 0) {
        from.can_jump = true;
        if (to.can_jump)
            _longjmp(to.jump, 1);
        setcontext(&to.context);
    }
}

// A fiber runs the same thread of one block after another.
void enter()
{
    arrive(nullptr);
    for (;;) {
        running->shuffles = 0;
        (*body)();
        running->finished = true;
        switch_to(nullptr);
    }
}

std::unique_ptr<Fiber> make_fiber()
{
    auto fiber = std::make_unique<Fiber>();
    ucontext_t &context = fiber->place.context;
    getcontext(&context);
    context.uc_stack = {fiber->stack.get(), 0, stack_bytes};
    makecontext(&context, enter, 0);
    context.uc_stack = {}; // or the sanitizer would clear the whole stack's shadow at every switch
    return fiber;
}

// Runs a thread to its next barrier. Returns whether it finished instead.
bool resume(uint32_t thread)
{
    Fiber &fiber = *fibers[thread];
    fiber.finished = false;
    threadIdx = thread;
    switch_to(&fiber);
    return fiber.finished;
}

void run_block()
{
    const uint32_t threads = blockDim.x;
    if (resume(0)) { // no barriers, so no fibers either
        for (uint32_t thread = 1; thread < threads; thread++) {
            threadIdx = thread;
            (*body)();
        }
        return;
    }
    for (uint32_t thread = 1; thread < threads; thread++)
        if (resume(thread))
            diverged();
    // The order alternates, so that a race in either direction can show.
    for (bool backwards = true;; backwards = !backwards) {
        uint32_t finished = 0;
        for (uint32_t i = 0; i < threads; i++)
            finished += resume(backwards ? threads - 1 - i : i);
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

const standin::Kernel *standin::first_kernel;

standin::Kernel::Kernel(const char *its_argument) noexcept
    : argument(its_argument), next(first_kernel)
{
    first_kernel = this;
}

void standin::run_grid(const std::function<void()> &thread, dim3 blocks, dim3 threads)
{
    while (fibers.size() < threads.x)
        fibers.push_back(make_fiber());
    body = &thread;
    gridDim = blocks;
    blockDim = threads;
    for (uint32_t block = blocks.x; block-- > 0;) {
        blockIdx = block;
        run_block();
    }
}
