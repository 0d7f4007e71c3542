#include "../calls/masks.hpp"

Family describe(bool) {
    std::vector<Mask> masks = caches();
    masks.insert(masks.end(), {documents({5, 253, 253}), left_padding({3, 127, 1021}), lengths({256, 1, 256})});
    Cells cells;
    add_masks<Form::Keep, uint16_t, float>(cells, masks);
    add_masks<Form::KeepInPlace, uint16_t, float>(cells, masks);
    return {"`position_keep` on spans and caches, also in place", cells};
}
