# Prints the whole library as one header. From the top of the source tree: awk -v version=X.Y.Z -f THIS_FILE

BEGIN {
    print "/* diagops " version " as one file, generated from include/ by `make single-header`."
    print " * For the DLPack functions, include <dlpack/dlpack.h> first."
    print " *"
    print_licence("LICENSE")
    print " */"
    enter_branch()
    expand("include/diagops.h")
    printed_in["include/diagops.h"] = branch[level] # It has a check after its guard, and is needed once all the same.
    print "\n#ifdef DLPACK_DLPACK_H_"
    expand("include/diagops/dlpack.h")
    print "#endif"
}

function print_licence(path) {
    while (read_line(path)) print " *" ($0 == "" ? "" : " " $0)
}

# Prints a header, with each quoted include replaced by its text. A header with a guard is left out where the compiler is
# sure to have seen it: in the branch of an #if where it was printed before. One without is printed every time.
function expand(path,    guard, depth, quoted) {
    if (path in printed_in && is_open[printed_in[path]]) return
    if (reading[path]) fail(path " includes itself, and has no guard")
    guard = has_guard(path)
    if (guard) printed_in[path] = branch[level]
    reading[path] = 1
    while (read_line(path)) {
        if (is("if") && ++depth > guard) enter_branch()
        if (is("el")) {
            leave_branch()
            enter_branch()
        }
        if (is("endif") && depth-- > guard) leave_branch()
        if (is("include[ \t]+[A-Z]")) fail(path " includes a macro")
        if (is("include[ \t]*\"")) {
            split($0, quoted, "\"")
            expand(beside(path, quoted[2]))
        } else {
            print
        }
    }
    reading[path] = 0
}

# The branches are numbered as they come. branch[level] is the innermost one that is open.
function enter_branch() {
    branch[++level] = ++branches
    is_open[branches] = 1
}

function leave_branch() {
    is_open[branch[level--]] = 0
}

# 1 if `#ifndef NAME`, `#define NAME` and their `#endif` enclose all the other directives of the file, and otherwise 0.
function has_guard(path,    count, depth, name, holds) {
    while (read_line(path)) {
        if (!is("")) continue
        if (++count == 1 && is("ifndef")) name = $2
        if (count == 2) holds = $0 == "#define " name
        if (count > 2 && (depth == 0 || (depth == 1 && is("el")))) holds = 0
        depth += is("if") - is("endif")
    }
    return holds + 0
}

# Whether the line is a directive that starts so.
function is(start) {
    return $0 ~ "^[ \t]*#[ \t]*" start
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
    if (status < 0) fail("cannot read " path)
    if (status == 0) close(path)
    return status
}

function fail(why) {
    print "single-header: " why | "cat >&2"
    exit 1
}
