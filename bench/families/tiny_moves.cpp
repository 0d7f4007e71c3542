#include "../calls/packed.hpp"
#include "../calls/transposes.hpp"

Family describe(bool) {
    const Shapes shapes = {tiny_batch(2), tiny_batch(3), tiny_batch(4)};
    Cells cells;
    add_cells<UnpackFill, uint8_t, int16_t, float>(cells, shapes);
    add_cells<Transpose, uint8_t, int16_t, float>(cells, shapes);
    add_cells<Mirror, uint8_t, int16_t, float>(cells, shapes);
    return {"batches of 2 x 2 to 4 x 4: `unpack_fill`, transposing `band_copy`, `mirror`", cells};
}
