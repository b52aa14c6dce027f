/* The checks of tensors that hold on every back end. */
#ifndef RNG_TEST_TENSORS_CHECKS_H
#define RNG_TEST_TENSORS_CHECKS_H

#include "tensors/batches.h"
#include "tensors/flags.h"
#include "tensors/layouts.h"
#include "tensors/operations.h"
#include "tensors/permutations.h"
#include "tensors/refusals.h"

namespace tensors
{

/* The CPU reorders transposed outputs from 2^14 elements, and starts threads from 2^19. */
const Check checks[] = {
    {"SmallLayoutsEqualTheFlatFill", [](rng_backend b) { random_fills(b, 0, 3000, 1, 600); }},
    {"MediumLayoutsEqualTheFlatFill",
     [](rng_backend b) { random_fills(b, 10000, 120, 1 << 14, 1 << 15); }},
    {"LargeLayoutsEqualTheFlatFill",
     [](rng_backend b) { random_fills(b, 20000, 16, 1 << 19, 1 << 20); }},
    {"TransposesOnThreadsEqualTheFlatFill", transposes_on_threads},
    {"FarShardsEqualFillsAtTheirOffsets", far_shards_equal_fills_at_their_offsets},
    {"EntriesEqualGeneratorsOfTheirOwn", entries_equal_generators_of_their_own},
    {"ParametersAndPackedMasksTakeBatches", parameters_and_packed_masks_take_batches},
    {"EntriesPastTheLimitsAreLeftOutAndReported",
     entries_past_the_limits_are_left_out_and_reported},
    {"BadBatchesAreRefused", bad_batches_are_refused},
    {"OperationsFollowTheirFormulas", operations_follow_their_formulas},
    {"DropoutOfNanHasTheBitsOfTheCpu", dropout_of_nan_has_the_bits_of_the_cpu},
    {"IntegerMergesKeepEveryBit", integer_merges_keep_every_bit},
    {"PackedMasksHoldTheSameBits", packed_masks_hold_the_same_bits},
    {"InvalidElementsAreMarkedAndReported", invalid_elements_are_marked_and_reported},
    {"BadOutputsAreRefused", bad_outputs_are_refused},
    {"BadInputsAreRefused", bad_inputs_are_refused},
    {"ReadOnlyArraysAreOnlyInputs", read_only_arrays_are_only_inputs},
    {"BoolsTakeOnly0And1", bools_take_only_0_and_1},
    {"InvalidBoolsAre1", invalid_bools_are_1},
    {"InterleavedViewsAreNotRefused", interleaved_views_are_not_refused},
    {"PermutationsEqualThoseOfKernels", at_many_sizes<check_indices>},
    {"TwistersKeyPermutationsToo", twisters_key_permutations_too},
    {"ShufflesFollowThePermutation", at_many_sizes<check_shuffle>},
    {"SamplesAreTheWinnersOfTheRace", at_many_sizes<check_sample>},
    {"ExtremeWeightsKeepTheirOrder", extreme_weights_keep_their_order},
    {"BadPermutationsAreRefused", bad_permutations_are_refused},
    {"BadSamplesAreRefused", bad_samples_are_refused}};

} // namespace tensors

#endif
