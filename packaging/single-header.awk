# Prints the whole library as one header. From the top of the source tree: awk -v version=X.Y.Z -f THIS_FILE

BEGIN {
    print "/* diagops " version " as one file, generated from include/ by `make single-header`."
    print " * For the DLPack functions, include <dlpack/dlpack.h> first."
    print " *"
    print_licence("LICENSE")
    print " */"
    expand("include/diagops.h", 0)
    print "\n#ifdef DLPACK_DLPACK_H_"
    expand("include/diagops/dlpack.h", 1)
    print "#endif"
}

function print_licence(path) {
    while (read_line(path)) print " *" ($0 == "" ? "" : " " $0)
}

# Prints a header, with each quoted include replaced by its text. A header that was printed under an #if may have been
# skipped by the compiler, so it is printed again where it is next included; its guard makes that safe.
function expand(path, conditional,    depth, quoted) {
    if (path in printed || reading[path]) return
    if (!conditional) printed[path] = 1
    reading[path] = 1
    while (read_line(path)) {
        if (/^[ \t]*#[ \t]*if/) depth++
        if (/^[ \t]*#[ \t]*endif/) depth--
        if (/^[ \t]*#[ \t]*include[ \t]*"/) {
            split($0, quoted, "\"")
            expand(beside(path, quoted[2]), conditional || depth > 1) # depth 1 is the include guard
        } else {
            print
        }
    }
    reading[path] = 0
}

# The path of `name`, which is relative to the file `path`.
function beside(path, name) {
    sub("[^/]*$", "", path)
    path = path name
    while (sub("[^/]+/[.][.]/", "", path)) continue
    return path
}

# Reads the next line into $0. At the end of the file, closes it and returns 0.
function read_line(path,    status) {
    status = (getline < path)
    if (status < 0) {
        print "single-header: cannot read " path | "cat >&2"
        exit 1
    }
    if (status == 0) close(path)
    return status
}
