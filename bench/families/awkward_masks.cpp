#include "../calls/awkward.hpp"
#include "../calls/masks.hpp"

Family describe(bool) {
    Cells cells;
    // Each document has 37 tokens.
    for (size_t token = 0; token < document_of.size(); ++token) document_of[token] = static_cast<int32_t>(token / 37);
    add_awkward_layouts<PositionMask, PositionKeep>(cells);
    add_awkward_sources<PositionKeep>(cells);
    return {"awkward layouts: the masks by position", cells};
}
