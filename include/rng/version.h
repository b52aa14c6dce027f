/* The version of the headers, and of the numbers that they give. */
#ifndef RNG_VERSION_H
#define RNG_VERSION_H

#define RNG_VERSION_MAJOR 1
#define RNG_VERSION_MINOR 1
#define RNG_VERSION_PATCH 0

/* Releases with the same stream version give the same numbers. */
#define RNG_STREAM_VERSION 1

#endif
