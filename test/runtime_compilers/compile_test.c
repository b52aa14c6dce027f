/* compile OPTIONS... builds a kernel that includes <rng/kernel.h> with NVRTC or hipRTC, whose calls
 * differ only in their prefix. It needs no GPU, and fails on a warning too. */
#include <stdio.h>
#include <stdlib.h>

#if defined(WITH_NVRTC)
#include <nvrtc.h>
#define RTC(name) nvrtc##name
#define GET_CODE_SIZE nvrtcGetCUBINSize
#else
#include <hip/hiprtc.h>
#define RTC(name) hiprtc##name
#define GET_CODE_SIZE hiprtcGetCodeSize
#endif

int main(int argc, const char **argv)
{
    RTC(Program) program;
    if (RTC(CreateProgram)(&program, "#include \"draws.hip\"\n", "main.hip", 0, NULL, NULL))
        return EXIT_FAILURE;
    const RTC(Result) result = RTC(CompileProgram)(program, argc - 1, argv + 1);

    size_t log_size = 0, code_size = 0;
    RTC(GetProgramLogSize)(program, &log_size);
    char *log = calloc(log_size + 1, 1);
    if (log && log_size > 1 && !RTC(GetProgramLog)(program, log))
        puts(log);
    free(log);
    if (!result)
        GET_CODE_SIZE(program, &code_size);
    printf("%s, %zu bytes of code\n", RTC(GetErrorString)(result), code_size);
    RTC(DestroyProgram)(&program);
    return code_size > 0 && log_size <= 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
