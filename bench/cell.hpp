// What the driver and the families have in common. A cell is one call, one element type and one shape, with everyone
// who can make that call. A family is the cells of one file in families/, which is built as a shared object.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

// What every contender is given, in memory, so that the optimiser knows none of it. Matrices are row-major, and
// follow each other at rows * ld, unless `extra` says otherwise.
struct Args {
    void *dst;
    const void *src;
    int64_t batch, rows, cols, ld;
    int64_t k_lo, k_hi; // a call with one k takes k_hi
    // Repeated in place, x *= alpha and x = alpha * y + beta * x reach neither subnormals nor infinity.
    double alpha = -1, beta = 0.5;
    void *extra = nullptr; // the family's own: layouts, views or positions
};

using Function = void (*)(const Args &);

struct Contender {
    std::string name;
    Function run;
    // A baseline is diagops itself on an easier problem, with these arguments and bytes. A peer leaves them empty.
    Args own_args = {};
    int64_t own_bytes = 0;
};

enum class Floor { Memset, Memcpy };

// Fills the source and the destination before a cell is compared and timed.
using Prepare = void (*)(const Args &, void *src, int64_t elements);

struct Cell {
    std::string call, type, shape;
    Args args;
    int64_t buffer_bytes; // of the largest argument
    int64_t element_bytes;
    int64_t written_bytes;
    Floor floor;
    Prepare prepare;
    Function diagops;
    std::vector<Contender> rivals;
    Function oracle = nullptr; // gives the right result where no rival does
    double tolerance = 0;      // relative, for a result of one double for each matrix; 0 compares bits
    std::shared_ptr<void> extra = nullptr;

    template <class Extra>
    void attach(Extra value) {
        extra = std::make_shared<Extra>(std::move(value));
        args.extra = extra.get();
    }
};

using Cells = std::vector<Cell>;

// A cell is lost if diagops takes longer than its fastest rival's time, divided by `ratio`, and `ns` more.
struct Bar {
    double ratio = 0.9, ns = 0;
};

struct Family {
    std::string title; // in Markdown, for the report
    Cells cells;
    Bar bar = {};
};

// Each family's file defines this. The full grid has more shapes than the quick one.
Family describe(bool full);

// What the driver looks up in a family's shared object. It returns the name of the back end.
extern "C" [[gnu::visibility("default")]] const char *load_family(Family &family, bool full);
