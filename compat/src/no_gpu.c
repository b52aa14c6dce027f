/* Takes the place of the .hip files in a build without a GPU back end. */
#include "job.h"

const mirror_gpu rngi_mirror_gpu = {0};

bool rngi_mirror_launch(const mirror_job *job, const mirror_back_end *back_end)
{
    return false;
}
