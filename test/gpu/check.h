// What the GPU checks share. They use no test framework, since a GPU machine may have none.
#ifndef RNG_TEST_GPU_CHECK_H
#define RNG_TEST_GPU_CHECK_H

#include "gpu/rows.h"
#include "platform/gpu/guards.h"
#include "support/generator.h"

#include <vector>

// More of HIP for NVIDIA than the library needs.
#if defined(__CUDACC__)
#define hipEventElapsedTime cudaEventElapsedTime
#define hipEventSynchronize cudaEventSynchronize
#define hipGraphDestroy cudaGraphDestroy
#define hipGraphExecDestroy cudaGraphExecDestroy
#define hipGraphExec_t cudaGraphExec_t
#define hipGraphInstantiateWithFlags cudaGraphInstantiateWithFlags
#define hipGraphLaunch cudaGraphLaunch
#define hipGraph_t cudaGraph_t
#define hipHostGetDevicePointer cudaHostGetDevicePointer
#define hipHostRegister cudaHostRegister
#define hipHostRegisterMapped cudaHostRegisterMapped
#define hipHostUnregister cudaHostUnregister
#define hipMallocManaged cudaMallocManaged
#define hipMemAttachGlobal cudaMemAttachGlobal
#define hipStreamBeginCapture cudaStreamBeginCapture
#define hipStreamCaptureModeGlobal cudaStreamCaptureModeGlobal
#define hipStreamCreateWithFlags cudaStreamCreateWithFlags
#define hipStreamDestroy cudaStreamDestroy
#define hipStreamEndCapture cudaStreamEndCapture
#define hipStreamNonBlocking cudaStreamNonBlocking
#endif

namespace check
{

#if defined(CHECK_FAST_MATH)
constexpr bool fast_math = true;
#else
constexpr bool fast_math = false;
#endif

// The end of a row's name, in the programs that are built both ways.
inline std::string flavour()
{
    return fast_math ? ", with fast math" : "";
}

// Whether the GPU can use memory from malloc, as on an MI300A or under XNACK, HMM or ATS.
inline bool reaches_pageable()
{
    int reaches = 0;
    MUST(hipDeviceGetAttribute(&reaches, hipDeviceAttributePageableMemoryAccess, 0));
    return reaches != 0;
}

using support::Generator;
using support::Record;
using Bytes = std::vector<unsigned char>;

// Memory on a generator's back end, filled with a pattern so that stray or missing writes show.
class Memory
{
public:
    Memory(rng_generator *its_gen, size_t its_size) : gen(its_gen), size(its_size)
    {
        MUST(rng_alloc(gen, &memory, size));
        write(Bytes(size, 0xcd).data());
    }
    Memory(const Memory &) = delete;
    ~Memory() { rng_free(gen, memory); }

    template <typename Element = unsigned char>
    Element *data() const
    {
        return static_cast<Element *>(memory);
    }

    void write(const void *from) const { MUST(rng_copy_from_host(gen, memory, from, size)); }

    Bytes read() const
    {
        Bytes bytes(size);
        MUST(rng_copy_to_host(gen, bytes.data(), memory, size));
        return bytes;
    }

private:
    rng_generator *gen;
    size_t size;
    void *memory = nullptr;
};

class Stream
{
public:
    explicit Stream(unsigned flags = hipStreamNonBlocking)
    {
        MUST(hipStreamCreateWithFlags(&stream, flags));
    }
    Stream(const Stream &) = delete;
    ~Stream() { static_cast<void>(hipStreamDestroy(stream)); }
    operator hipStream_t() const { return stream; }

private:
    hipStream_t stream = nullptr;
};

// What `work` queues on a stream, captured in the strictest mode.
class Graph
{
public:
    template <typename Work>
    Graph(hipStream_t its_stream, const Work &work) : stream(its_stream)
    {
        MUST(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
        work();
        MUST(hipStreamEndCapture(stream, &graph));
        MUST(hipGraphInstantiateWithFlags(&exec, graph, 0));
    }
    Graph(const Graph &) = delete;
    ~Graph()
    {
        static_cast<void>(hipGraphExecDestroy(exec));
        static_cast<void>(hipGraphDestroy(graph));
    }
    void replay() const { MUST(hipGraphLaunch(exec, stream)); }

private:
    hipStream_t stream;
    hipGraph_t graph = nullptr;
    hipGraphExec_t exec = nullptr;
};

inline std::vector<rng_engine> engines()
{
    std::vector<rng_engine> all;
    for (int engine = 1; rng_engine_name(static_cast<rng_engine>(engine)); engine++)
        all.push_back(static_cast<rng_engine>(engine));
    return all;
}

// A row for each of the engines.
inline void engine_rows(const std::string &name, const std::vector<rng_engine> &engines,
                        void (*body)(Row &, rng_engine))
{
    for (const rng_engine engine : engines)
        row(name + ", " + rng_engine_name(engine), [&](Row &row) { body(row, engine); });
}

} // namespace check

#endif
