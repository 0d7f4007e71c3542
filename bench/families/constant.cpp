#include "../calls/constant.hpp"

Family describe(bool) {
    return {"one matrix of a constant size, 2 x 2 to 9 x 9", dense_constants<false>()};
}
