#include "../calls/constant.hpp"

Family describe(bool) {
    return {"matrices of a constant size, in a batch of run-time length", dense_constants<true>()};
}
