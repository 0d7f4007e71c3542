#include "../calls/masks.hpp"

Family describe(bool) {
    const Attention decoding = {256, 1, 256};
    std::vector<Mask> masks = {lengths(decoding), left_padding(decoding), chunks(decoding)};
    for (const auto kind : {documents, chunks, left_padding, prefix_lm, lengths}) {
        for (const Attention shape : {Attention{5, 253, 253}, {3, 127, 1021}, {1, 2048, 2048}})
            masks.push_back(kind(shape));
    }
    Cells cells;
    add_masks<Form::Mask, uint8_t, uint16_t, float>(cells, masks);
    return {"`position_mask` whose rows are spans, against `std::fill` of spans that it is told", cells};
}
