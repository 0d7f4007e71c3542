#include "../calls/masks.hpp"

namespace {

// One mask, with a row in memory for each query. In a tree the keys have the intervals, and otherwise the queries do.
struct Intervals {
    const char *kind;
    int64_t queries, keys;
    std::vector<int32_t> first, last, group;
    Side others;
    bool of_keys = false;
    std::vector<Span> spans = {};  // all that are inside, row after row
    std::vector<size_t> ends = {}; // where each row's spans end

    bool inside(int64_t query, int64_t key) const {
        const int64_t own = of_keys ? key : query;
        const int64_t other = of_keys ? query : key;
        const int64_t position = others.position_of(0, other);
        return (group.empty() || group[own] == others.group_of(0, other)) && first[own] <= position &&
               position <= last[own];
    }
};

// Gives each token a window, in which an image sees itself whole. Half of the tokens belong to images.
void add_windows(Intervals &m, const std::vector<int32_t> &positions, int32_t window, int32_t image) {
    for (const int32_t position : positions) {
        const int32_t start = position / image % 2 ? position / image * image : position;
        m.first.push_back(std::min(position - window + 1, start));
        m.last.push_back(position / image % 2 ? start + image - 1 : position);
    }
}

Intervals images(int64_t queries, int64_t keys) {
    Intervals m = {"images", queries, keys, {}, {}, {}, {}};
    const auto positions = tabulate(1, queries, [&](int64_t, int64_t i) { return keys - queries + i; });
    add_windows(m, positions, static_cast<int32_t>(keys / 4), static_cast<int32_t>(keys / 13));
    return m;
}

Intervals cells_in_no_order(int64_t sequences, int64_t queries, int64_t keys) {
    const Mask cache = interleaved(sequences, queries, keys);
    Intervals m = {"unordered", sequences * queries, keys, {}, {}, cache.rows.group, cache.cols};
    add_windows(m, cache.rows.position, static_cast<int32_t>(keys / sequences / 2), 24);
    return m;
}

// A random tree in preorder: each node's parent is the node before it, or one of that node's ancestors.
Intervals tree(int64_t nodes, int64_t cached) {
    Intervals m = {"tree",
                   nodes,
                   cached + nodes,
                   std::vector<int32_t>(cached, INT32_MIN),
                   std::vector<int32_t>(cached, INT32_MAX),
                   {},
                   {},
                   true};
    const std::vector<int32_t> dice = draw(nodes, 3);
    std::vector<size_t> path;
    for (int32_t node = 0; node < nodes; ++node) {
        for (int32_t up = dice[node]; up > 0 && path.size() > 1; --up) path.pop_back();
        path.push_back(m.first.size());
        m.first.push_back(node);
        m.last.push_back(node);
        for (const size_t ancestor : path) m.last[ancestor] = node;
    }
    return m;
}

template <class T, Form form>
struct ByIntervals {
    static constexpr T outside = Type<T>::masked;

    static void run(const Args &a) {
        const Intervals &m = extra_of<Intervals>(a);
        const diagops_layout layout = m.of_keys ? diagops_col_major(a.cols, a.rows) : diagops_row_major(a.rows, a.cols);
        const diagops_intervals rows = {m.first.data(), m.last.data(), m.group.empty() ? nullptr : m.group.data(), 0};
        const Operands<T> x = dense_operands<T>(a, layout, 0);
        if constexpr (form == Form::Mask)
            diagops_interval_mask(native(x.dst), layout, rows, m.others.positions(), native(T(0)), native(x.masked));
        else
            diagops_interval_keep(native(x.dst), layout, native(x.src), layout, rows, m.others.positions(),
                                  native(x.masked));
    }

    template <class Sees>
    [[gnu::always_inline]] static void select(T *__restrict d, const T *__restrict s, int32_t cols, Sees sees) {
        for (int32_t j = 0; j < cols; ++j) {
            const T kept = form == Form::Mask ? T(0) : s[j];
            const T masked = outside;
            d[j] = sees(j) ? kept : masked;
        }
    }

    // It knows which labels the mask has, and has no branch in a row.
    static void loop(const Args &args) {
        const Args a = args;
        const Intervals &m = extra_of<Intervals>(a);
        const int32_t *const first = m.first.data();
        const int32_t *const last = m.last.data();
        const diagops_positions keys = m.others.positions();
        const auto cols = static_cast<int32_t>(a.cols);
        for (int32_t i = 0; i < a.rows; ++i) {
            T *const d = dst_of<T>(a) + i * a.cols;
            const T *const s = src_of<T>(a) + i * a.cols;
            const auto lowest = static_cast<uint32_t>(first[i]);
            const uint32_t span = static_cast<uint32_t>(last[i]) - lowest;
            const int32_t group = keys.group ? m.group[i] : 0;
            if (m.of_keys)
                select(d, s, cols, [=](int32_t j) { return (first[j] <= i) & (i <= last[j]); });
            else if (keys.group)
                select(d, s, cols, [=](int32_t j) {
                    return (keys.group[j] == group) & (static_cast<uint32_t>(keys.position[j]) - lowest <= span);
                });
            else
                select(d, s, cols, [=](int32_t j) { return static_cast<uint32_t>(j) - lowest <= span; });
        }
    }

    static void fill_spans(const Args &args) {
        const Args a = args;
        const Span *const spans = extra_of<Intervals>(a).spans.data();
        const size_t *const ends = extra_of<Intervals>(a).ends.data();
        T *d = dst_of<T>(a);
        const T *s = src_of<T>(a);
        size_t n = 0;
        for (int64_t i = 0; i < a.rows; ++i, d += a.cols, s += a.cols) {
            int32_t done = 0;
            for (const size_t end = ends[i]; n < end; ++n) {
                const Span span = spans[n];
                std::fill(d + done, d + span.begin, outside);
                if (form == Form::Mask) std::fill(d + span.begin, d + span.end, T(0));
                if (form == Form::Keep) std::copy(s + span.begin, s + span.end, d + span.begin);
                done = span.end;
            }
            std::fill(d + done, d + a.cols, outside);
        }
    }

    static void prepare(const Args &a, void *src, int64_t elements) {
        prepare_dense<T>(a, src, elements);
        Intervals &m = extra_of<Intervals>(a);
        m.spans.clear();
        m.ends.clear();
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int32_t j = 0; j < a.cols; ++j) {
                if (!m.inside(i, j)) continue;
                if (j == 0 || !m.inside(i, j - 1)) m.spans.push_back({j, j});
                m.spans.back().end = j + 1;
            }
            m.ends.push_back(m.spans.size());
        }
    }

    static Cell cell(const Intervals &m) {
        Cell made = Masking<T, form>::cell({m.kind, {1, m.queries, m.keys}, {}, {}});
        made.call = form == Form::Mask ? "interval_mask" : "interval_keep";
        made.prepare = prepare;
        made.diagops = run;
        made.rivals = {{"loop", loop}, {"std::fill", fill_spans}};
        made.attach(m);
        return made;
    }
};

template <class T>
void add_type(Cells &cells) {
    for (const Intervals &m : {images(253, 253), images(127, 1021), images(2048, 2048), cells_in_no_order(4, 127, 2051),
                               cells_in_no_order(31, 1, 4096), tree(15, 500), tree(26, 2047), tree(64, 4096)})
        cells.insert(cells.end(), {ByIntervals<T, Form::Mask>::cell(m), ByIntervals<T, Form::Keep>::cell(m)});
}

} // namespace

Family describe(bool) {
    Cells cells;
    add_type<uint8_t>(cells);
    add_type<uint16_t>(cells);
    add_type<float>(cells);
    return {"`interval_mask` and `interval_keep` on images, unordered cells and trees, against a branch-free loop and "
            "`std::fill` of spans that it is told",
            cells};
}
