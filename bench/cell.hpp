// A cell is one call, one element type and one shape, with everyone who can make that call.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

// What every contender is given, in memory, so that the optimiser knows none of it. Matrices are row-major, and
// follow each other at rows * ld.
struct Args {
    void *dst;
    const void *src;
    int64_t batch, rows, cols, ld;
    int64_t k_lo, k_hi; // a call with one k takes k_hi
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
    std::string family, call, type, shape;
    Args args;
    int64_t buffer_bytes; // of the largest argument
    int64_t element_bytes;
    int64_t written_bytes;
    Floor floor;
    Prepare prepare;
    Function diagops;
    std::vector<Contender> rivals;
    Function oracle = nullptr; // gives the right result where no rival does

    std::string name() const {
        return family + "/" + call + "/" + type + "/" + shape;
    }
};

struct Shape {
    int64_t batch, n;
};

using Cells = std::vector<Cell>;
using Shapes = std::vector<Shape>;

void add_fill_cells(Cells &cells, const Shapes &shapes);
void add_diagonal_cells(Cells &cells, const Shapes &shapes);
void add_storage_cells(Cells &cells, const Shapes &shapes);
void add_variant_cells(Cells &cells, bool full);
