/* subject.c, built and run by the first OpenCL device with the options in RNG_OPENCL_OPTIONS. */
#define CL_TARGET_OPENCL_VERSION 120
#include "subject.h"
#include "support/check.h"
#include <CL/cl.h>

static const char *source =
    "#include \"header/subject.c\"\n"
    "__kernel void draw(__global ulong *out, int which, input in) { *out = subject(which, &in); }";

static cl_command_queue queue;
static cl_kernel kernel;
static cl_mem result;

static void build(void)
{
    cl_platform_id platform;
    cl_device_id device;
    CHECK(clGetPlatformIDs(1, &platform, NULL) == CL_SUCCESS);
    CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL) == CL_SUCCESS);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    if (clBuildProgram(program, 1, &device, getenv("RNG_OPENCL_OPTIONS"), NULL, NULL)) {
        static char log[1 << 20];
        clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
        fputs(log, stderr);
    }
    queue = clCreateCommandQueue(context, device, 0, NULL);
    kernel = clCreateKernel(program, "draw", NULL);
    result = clCreateBuffer(context, CL_MEM_WRITE_ONLY, sizeof(uint64_t), NULL, NULL);
    CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &result) == CL_SUCCESS);
}

uint64_t subject(int which, const input *in)
{
    if (!kernel)
        build();
    const size_t one = 1;
    uint64_t bits = 0;
    CHECK(clSetKernelArg(kernel, 1, sizeof which, &which) == CL_SUCCESS);
    CHECK(clSetKernelArg(kernel, 2, sizeof *in, in) == CL_SUCCESS);
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, &one, 0, NULL, NULL) == CL_SUCCESS);
    CHECK(!clEnqueueReadBuffer(queue, result, CL_TRUE, 0, sizeof bits, &bits, 0, NULL, NULL));
    return bits;
}
