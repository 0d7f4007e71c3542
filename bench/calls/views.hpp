// The views of a cell that makes an nd_ call. A framework has its views already, so making them is not timed.
#pragma once

#include "typed.hpp"

using Extents = std::vector<int64_t>;

// Of f32, without data. No strides mean C order.
inline diagops_view view_of(const Extents &shape, const Extents &strides = {}) {
    diagops_view view = {};
    diagops_view_of(&view, nullptr, DIAGOPS_F32, static_cast<int>(shape.size()), shape.data(),
                    strides.empty() ? nullptr : strides.data());
    return view;
}

struct Views {
    diagops_view dst, src;
};

// Runs call(dst, src) on the cell's views and buffers.
template <class Call>
inline void with_views(const Args &a, Call call) {
    Views &views = extra_of<Views>(a);
    views.dst.data = a.dst;
    views.src.data = const_cast<void *>(a.src);
    call(&views.dst, &views.src);
}

using View = const diagops_view *;

// Makes a call's nd_ form.
template <class Call>
void run_nd(const Args &a) {
    with_views(a, [&](View dst, View src) { Call::nd(dst, src, a); });
}
