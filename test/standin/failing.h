// Fails each allocation, start of a thread and call of the GPU runtime in turn.
#ifndef RNG_TEST_STANDIN_FAILING_H
#define RNG_TEST_STANDIN_FAILING_H

#include "support/rations.h"
#include <hip/hip_runtime.h>

#include <gtest/gtest.h>

// One failure, which strikes a call that is made through `during` if that gets so far.
class Failure
{
public:
    Failure(long &its_countdown, long its_delay) : countdown(its_countdown), delay(its_delay) {}

    template <typename Call>
    auto during(const Call &call)
    {
        countdown = delay;
        const auto status = call();
        struck = countdown < 0;
        countdown = -1;
        EXPECT_TRUE(status == 0 || struck) << "status " << status;
        return status;
    }

    bool struck = false;

private:
    long &countdown, delay;
};

// Runs `trial(failure)` for each failure that can strike it, and then with none. A trial must free
// all that it makes. Returns how many struck.
template <typename Trial>
int fail_each_in_turn(const Trial &trial)
{
    int strikes = 0;
    for (long *countdown : {&given.calls_until_failure, &standin::machine.calls_until_failure}) {
        for (long delay = 0; !testing::Test::HasFailure(); delay++, strikes++) {
            SCOPED_TRACE((countdown == &given.calls_until_failure ? "host call " : "GPU call ") +
                         std::to_string(delay));
            const long on_host = given.allocations - given.releases;
            const long on_gpu = standin::machine.live_objects;
            Failure failure(*countdown, delay);
            trial(failure);
            EXPECT_EQ(given.allocations - given.releases, on_host) << "a leak on the host";
            EXPECT_EQ(standin::machine.live_objects, on_gpu) << "a leak on the GPU";
            if (!failure.struck)
                break;
        }
    }
    return strikes;
}

#endif
