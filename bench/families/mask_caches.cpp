#include "../calls/masks.hpp"

Family describe(bool) {
    Cells cells;
    add_masks<Form::Mask, uint8_t, uint16_t, float>(cells, caches());
    return {"`position_mask` on a ring or an interleaved cache, against a branch-free loop", cells};
}
