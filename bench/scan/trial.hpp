// One problem as the arguments of one call, with its arrays.
#pragma once

#include "series.hpp"

class Trial {
  public:
    Trial(call_id call, diagops_dtype dtype, int32_t option, const Problem &problem);

    // Those that the call works on.
    int64_t elements = 0;

    // Whether the call takes this type and option.
    bool is_taken_by(typed_call call) const;
    // The least time of some samples, in nanoseconds.
    double time(typed_call call, int samples) const;

  private:
    void label(const Problem &problem);

    arguments x = {};
    std::vector<int32_t> row_positions, row_groups, col_positions, col_groups;
};
