// Causal attention masks by position: the kinds that engines build, and the peers of position_mask and position_keep.
#pragma once

#include "dense.hpp"
#include "strided.hpp"

#include <array>
#include <random>

// The queries are the last `rows` tokens of `cols`, unless a kind says otherwise.
struct Attention {
    int64_t batch, rows, cols;
};

// The arrays of a diagops_positions. An empty one is NULL.
struct Side {
    std::vector<int32_t> position, group;
    int64_t batch_stride = 0;

    diagops_positions positions() const {
        return {position.empty() ? nullptr : position.data(), group.empty() ? nullptr : group.data(), batch_stride};
    }
    int64_t position_of(int64_t b, int64_t index) const {
        return position.empty() ? index : position[b * batch_stride + index];
    }
    int32_t group_of(int64_t b, int64_t index) const {
        return group.empty() ? 0 : group[b * batch_stride + index];
    }
};

struct Span {
    int32_t begin, end;
};

struct Mask {
    const char *kind;
    Attention shape;
    Side rows, cols;
    int64_t k_lo = DIAGOPS_K_MIN, k_hi = 0;
    std::vector<Span> spans = {}; // of each row, for the peer that is told them

    bool inside(int64_t b, int64_t i, int64_t j) const {
        const int64_t k = cols.position_of(b, j) - rows.position_of(b, i);
        return rows.group_of(b, i) >= 0 && rows.group_of(b, i) == cols.group_of(b, j) && k >= k_lo && k <= k_hi;
    }
};

// value(b, index) for each matrix and index.
template <class Value>
std::vector<int32_t> tabulate(int64_t batch, int64_t count, Value value) {
    std::vector<int32_t> values;
    for (int64_t b = 0; b < batch; ++b) {
        for (int64_t index = 0; index < count; ++index) values.push_back(static_cast<int32_t>(value(b, index)));
    }
    return values;
}

// So many numbers below the limit, the same in every run.
inline std::vector<int32_t> draw(int64_t count, int64_t limit) {
    std::minstd_rand random(static_cast<uint32_t>(count + limit));
    return tabulate(1, count, [&](int64_t, int64_t) { return static_cast<int64_t>(random()) % limit; });
}

// Queries and keys get their groups from one list of tokens for each matrix, or one for all.
inline Mask grouped(const char *kind, Attention s, const std::vector<int32_t> &groups, int64_t stride) {
    const int64_t past = s.cols - s.rows;
    return {kind, s, {{}, {groups.begin() + past, groups.end()}, stride}, {{}, groups, stride}, DIAGOPS_K_MIN, past};
}

// Each sequence packs some seven documents of unequal length.
inline Mask documents(Attention s) {
    const std::vector<int32_t> dice = draw(s.batch * s.cols, s.cols / 6);
    int32_t document = 0;
    const auto next = [&](int64_t b, int64_t j) { return document += dice[b * s.cols + j] == 0; };
    return grouped("documents", s, tabulate(s.batch, s.cols, next), s.cols);
}

inline Mask chunks(Attention s) {
    return grouped("chunks", s, tabulate(1, s.cols, [&](int64_t, int64_t j) { return j / (s.cols / 5 + 1); }), 0);
}

inline Mask left_padding(Attention s) {
    const std::vector<int32_t> padding = draw(s.batch, s.cols / 2);
    const auto group = [&](int64_t b, int64_t j) { return j <= padding[b] ? -1 : 0; };
    return {"padding", s, {}, {{}, tabulate(s.batch, s.cols, group), s.cols}, DIAGOPS_K_MIN, s.cols - s.rows};
}

inline Mask prefix_lm(Attention s) {
    const std::vector<int32_t> prefix = draw(s.batch, s.cols / 2);
    const auto position = [&](int64_t b, int64_t i) { return std::max<int64_t>(s.cols - s.rows + i, prefix[b]); };
    return {"prefix-lm", s, {tabulate(s.batch, s.rows, position), {}, s.rows}, {}};
}

inline Mask lengths(Attention s) {
    const std::vector<int32_t> unused = draw(s.batch, s.cols / 2);
    const auto position = [&](int64_t b, int64_t i) { return s.cols - unused[b] - s.rows + i; };
    return {"lengths", s, {tabulate(s.batch, s.rows, position), {}, s.rows}, {}};
}

// Each sequence has a ring of its own, which has wrapped, and attends to a window of three quarters of it.
inline Mask ring(Attention s) {
    const std::vector<int32_t> head = draw(s.batch, s.cols);
    const auto query = [&](int64_t b, int64_t i) { return 3 * s.cols + head[b] - s.rows + 1 + i; };
    const auto cell = [&](int64_t b, int64_t j) { return (j <= head[b] ? 3 : 2) * s.cols + j; };
    const auto sequence = [](int64_t b, int64_t) { return b; };
    return {"ring",
            s,
            {tabulate(s.batch, s.rows, query), tabulate(s.batch, s.rows, sequence), s.rows},
            {tabulate(s.batch, s.cols, cell), tabulate(s.batch, s.cols, sequence), s.cols},
            -s.cols * 3 / 4};
}

// Sequences share one cache, whose cells went to them in no order, and some are empty. Each has as many queries.
inline Mask interleaved(int64_t sequences, int64_t queries, int64_t cols) {
    const std::vector<int32_t> dice = draw(cols, sequences + 1);
    const std::vector<int32_t> owner = tabulate(1, cols, [&](int64_t, int64_t j) { return dice[j] - 1; });
    std::vector<int32_t> length(sequences);
    const auto cell = [&](int64_t, int64_t j) { return owner[j] < 0 ? 0 : length[owner[j]]++; };
    const Side keys = {tabulate(1, cols, cell), owner};
    const auto query = [&](int64_t sequence, int64_t i) { return length[sequence] - queries + i; };
    const auto sequence = [](int64_t b, int64_t) { return b; };
    return {"interleaved",
            {1, sequences * queries, cols},
            {tabulate(sequences, queries, query), tabulate(sequences, queries, sequence)},
            keys};
}

// Each sequence has its tokens in pages, which lie in no order.
inline Mask paged(Attention s, int64_t page) {
    std::vector<int32_t> pages = tabulate(s.batch, s.cols / page, [](int64_t, int64_t n) { return n; });
    std::minstd_rand random(static_cast<uint32_t>(s.cols));
    for (auto first = pages.begin(); first != pages.end(); first += s.cols / page)
        std::shuffle(first, first + s.cols / page, random);
    const std::vector<int32_t> newest = draw(s.batch * s.rows, s.cols);
    const auto cell = [&](int64_t b, int64_t j) { return pages[(b * s.cols + j) / page] * page + j % page; };
    const auto sequence = [](int64_t b, int64_t) { return b; };
    return {"paged",
            s,
            {newest, tabulate(s.batch, s.rows, sequence), s.rows},
            {tabulate(s.batch, s.cols, cell), tabulate(s.batch, s.cols, sequence), s.cols}};
}

// For a prompt, and for decoding.
inline std::vector<Mask> caches() {
    return {ring({1, 251, 2048}), ring({32, 1, 4093}), ring({1, 1, 8191}), interleaved(4, 127, 2051),
            interleaved(31, 1, 4096)};
}

// In the awkward grid, the rows and the columns of every matrix belong to these documents. Its family fills them in.
inline std::array<int32_t, 100000> document_of;
inline constexpr diagops_positions tokens = {nullptr, document_of.data(), 0};

enum class Form { Mask, Keep, KeepInPlace };

template <class T, Form form>
struct Masking {
    static constexpr const char *names[3] = {"position_mask", "position_keep", "position_keep_in_place"};
    static constexpr Traits<T> traits = {names[static_cast<int>(form)], Work::All};
    static constexpr T outside = Type<T>::masked;

    [[gnu::always_inline]] static void diagops(const Operands<T> &m, diagops_positions rows = tokens,
                                               diagops_positions cols = tokens) {
        if constexpr (form == Form::Mask) {
            diagops_position_mask(native(m.dst), m.dm, rows, cols, m.k_lo, m.k_hi, native(m.alpha), native(m.masked));
        } else {
            diagops_position_keep(native(m.dst), m.dm, native(form == Form::Keep ? m.src : m.dst), m.sm, rows, cols,
                                  m.k_lo, m.k_hi, native(m.masked));
        }
    }
    // The mask is additive, and has its own band and positions.
    static void run(const Args &a) {
        Operands<T> m = dense_operands<T>(a, layout_of(a), a.k_hi);
        m.alpha = 0;
        m.k_lo = a.k_lo;
        m.k_hi = a.k_hi;
        diagops(m, extra_of<Mask>(a).rows.positions(), extra_of<Mask>(a).cols.positions());
    }

    template <class Loop>
    static void strided(const Loop &m) {
        m.each(m.all(), [&](At e) {
            const bool inside = e.inside && document_of[e.i] == document_of[e.j];
            m.d(e) = !inside ? m.masked : form == Form::Mask ? m.alpha : m.s(e);
        });
    }

    static void fill_spans(const Args &a) {
        const Span *const spans = extra_of<Mask>(a).spans.data();
        const int64_t rows = a.batch * a.rows;
        const int64_t cols = a.cols;
        T *d = dst_of<T>(a);
        const T *s = src_of<T>(a);
        for (int64_t i = 0; i < rows; ++i, d += cols, s += cols) {
            const Span span = spans[i];
            std::fill(d, d + span.begin, outside);
            if (form == Form::Mask) std::fill(d + span.begin, d + span.end, T(0));
            if (form == Form::Keep) std::copy(s + span.begin, s + span.end, d + span.begin);
            std::fill(d + span.end, d + cols, outside);
        }
    }

    // In 32 bits and without a branch, so that the compiler vectorises it.
    template <bool windowed>
    static void compare_row(T *__restrict d, const T *__restrict s, const int32_t *__restrict position,
                            const int32_t *__restrict group, int64_t cols, int32_t own_group, Span window) {
        for (int64_t j = 0; j < cols; ++j) {
            const bool inside =
                (group[j] == own_group) & (position[j] < window.end) & (!windowed | (position[j] >= window.begin));
            const T kept = form == Form::Mask ? T(0) : form == Form::Keep ? s[j] : d[j];
            d[j] = inside ? kept : outside;
        }
    }
    template <bool windowed>
    static void compare(const Args &args) {
        const Args a = args;
        const diagops_positions rows = extra_of<Mask>(a).rows.positions();
        const diagops_positions cols = extra_of<Mask>(a).cols.positions();
        for (int64_t b = 0; b < a.batch; ++b) {
            for (int64_t i = 0; i < a.rows; ++i) {
                const int64_t query = b * rows.batch_stride + i;
                const int64_t keys = b * cols.batch_stride;
                const int64_t row = (b * a.rows + i) * a.cols;
                const int32_t position = rows.position[query];
                const Span window = {windowed ? position + static_cast<int32_t>(a.k_lo) : 0, position + 1};
                compare_row<windowed>(dst_of<T>(a) + row, src_of<T>(a) + row, cols.position + keys, cols.group + keys,
                                      a.cols, rows.group[query], window);
            }
        }
    }

    // For a mask that has positions for its rows, and no other label.
    static void compare_with_index(const Args &args) {
        const Args a = args;
        const int32_t *const position = extra_of<Mask>(a).rows.position.data();
        T *__restrict d = dst_of<T>(a);
        const T *__restrict s = src_of<T>(a);
        for (int64_t i = 0; i < a.batch * a.rows; ++i, d += a.cols, s += a.cols) {
            const int32_t last = position[i];
            for (int32_t j = 0; j < static_cast<int32_t>(a.cols); ++j) {
                const T kept = form == Form::Mask ? T(0) : form == Form::Keep ? s[j] : d[j];
                d[j] = j <= last ? kept : outside;
            }
        }
    }

    static void prepare_spans(const Args &a, void *src, int64_t elements) {
        prepare_dense<T>(a, src, elements);
        Mask &m = extra_of<Mask>(a);
        m.spans.clear();
        for (int64_t b = 0; b < a.batch; ++b) {
            for (int64_t i = 0; i < a.rows; ++i) {
                Span span = {0, static_cast<int32_t>(a.cols)};
                while (span.end > 0 && !m.inside(b, i, span.end - 1)) --span.end;
                while (span.begin < span.end && !m.inside(b, i, span.begin)) ++span.begin;
                m.spans.push_back(span);
            }
        }
    }

    // Where the keys are in order, each row is one span. Otherwise all four arrays are given.
    static Cell cell(const Mask &m) {
        const Attention s = m.shape;
        const int64_t bytes = s.batch * s.rows * s.cols * int64_t{sizeof(T)};
        const bool in_order = m.cols.position.empty();
        const Contender loop = {"loop", m.k_lo == DIAGOPS_K_MIN ? compare<false> : compare<true>};
        Cell made{traits.name,
                  diagops_dtype_name(Type<T>::dtype),
                  std::string(m.kind) + ":" + label_of(s.batch, s.rows, s.cols),
                  Args{nullptr, nullptr, s.batch, s.rows, s.cols, s.cols, m.k_lo, m.k_hi},
                  bytes,
                  sizeof(T),
                  bytes,
                  form == Form::Keep ? Floor::Memcpy : Floor::Memset,
                  in_order ? prepare_spans : prepare_dense<T>,
                  run,
                  {in_order ? Contender{"std::fill", fill_spans} : loop}};
        made.attach(m);
        return made;
    }
};

template <class T>
using PositionMask = Masking<T, Form::Mask>;
template <class T>
using PositionKeep = Masking<T, Form::Keep>;

template <Form form, class... Types>
void add_masks(Cells &cells, const std::vector<Mask> &masks) {
    for (const Mask &mask : masks) (cells.push_back(Masking<Types, form>::cell(mask)), ...);
}
