/* A container's limit on processor time. Its processes see every processor of the machine, but
 * threads beyond the quota only get them all throttled. */
#ifndef RNG_SRC_PLATFORM_QUOTA_H
#define RNG_SRC_PLATFORM_QUOTA_H

/* The least quota of this process's control groups (v1 or v2) and of their ancestors, in processors
 * and rounded up; 0 if there is none, or it cannot be read. */
long rngi_read_cpu_quota(void);

/* The lesser of `processors` and the quota, as read within the last second. */
long rngi_within_cpu_quota(long processors);

#endif
