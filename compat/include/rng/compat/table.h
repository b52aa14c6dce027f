/* A discrete distribution, for both vendors. It has rocRAND's name and fields, which are public. */
#ifndef RNG_COMPAT_TABLE_H
#define RNG_COMPAT_TABLE_H

typedef struct rocrand_discrete_distribution_st {
    unsigned int size, offset; /* the values are offset .. offset + size - 1 */
    unsigned int *alias;
    double *probability; /* of keeping a column rather than taking its alias */
    double *cdf;
} rngi_vendor_table;

#endif
