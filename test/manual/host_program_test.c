#include "host_program.inc"
