/* Runs one of TestU01's batteries on the 32-bit words of standard input. After TestU01's report
 * comes a line "name|p-value" for each statistic. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <testu01/bbattery.h>

static unsigned next_word(void)
{
    enum { BUFFER = 8192 };
    static uint32_t buffer[BUFFER];
    static size_t used = BUFFER;
    if (used == BUFFER) {
        if (fread(buffer, sizeof buffer, 1, stdin) != 1) {
            fputs("crush: the input ended\n", stderr);
            exit(EXIT_FAILURE);
        }
        used = 0;
    }
    return buffer[used++];
}

int main(int argc, char **argv)
{
    const char *size = argc == 2 ? argv[1] : "";
    void (*battery)(unif01_Gen *) = strcmp(size, "small") == 0    ? bbattery_SmallCrush
                                    : strcmp(size, "medium") == 0 ? bbattery_Crush
                                    : strcmp(size, "big") == 0    ? bbattery_BigCrush
                                                                  : NULL;
    if (!battery) {
        fputs("usage: rng --format raw | crush small|medium|big\n", stderr);
        return EXIT_FAILURE;
    }
    unif01_Gen *input = unif01_CreateExternGenBits("standard input", next_word);
    battery(input);
    unif01_DeleteExternGenBits(input);
    for (int i = 0; i < bbattery_NTests; i++)
        printf("%s|%.17g\n", bbattery_TestNames[i], bbattery_pVal[i]);
    return EXIT_SUCCESS;
}
