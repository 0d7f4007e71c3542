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
function expand(path,    guard, depth, quoted, is_repeat) {
    if (path in printed_in && is_open[printed_in[path]]) return
    if (reading[path]) fail(path " includes itself, and has no guard")
    guard = has_guard(path)
    if (guard) printed_in[path] = branch[level]
    is_repeat = times[path]++
    reading[path] = 1
    while (read_line(path)) {
        if (is("if") && ++depth > guard) enter_branch()
        if (is("el")) {
            leave_branch()
            enter_branch()
        }
        if (is("endif") && depth-- > guard) leave_branch()
        if (is("define DGOP_(CATEGORY|WIDTH) ")) parameter[$2] = $3
        if (is("include[ \t]+[A-Z]")) fail(path " includes a macro")
        if (is("include[ \t]*\"")) {
            split($0, quoted, "\"")
            if (suits_instance(quoted[2])) expand(beside(path, quoted[2]))
        } else if (!is_repeat) {
            print
        } else {
            print_code()
        }
    }
    reading[path] = 0
}

# False for a template that this kind of number skips with an #if. Each would otherwise be printed for all 13 kinds.
function suits_instance(name,    category) {
    category = tolower(parameter["DGOP_CATEGORY"])
    if (name ~ /_vec_template[.]h$/) return category ~ /real/ && parameter["DGOP_WIDTH"] >= 4
    if (!match(name, /(integer|real|complex)_template[.]h$/)) return 1
    return index(category, substr(name, RSTART, RLENGTH - length("_template.h")))
}

# Prints a line without its comments and its indentation, for a file that has been printed before.
function print_code(    start, end) {
    while (in_comment || (start = index($0, "/*"))) {
        if (in_comment) start = 1
        end = index(substr($0, start), "*/")
        in_comment = !end
        $0 = substr($0, 1, start - 1) (end ? substr($0, start + end + 1) : "")
        if (in_comment) break
    }
    sub(/^ +/, "")
    sub(/ +\\$/, " \\")
    if ($0 !~ /^#/) gsub(/, /, ",")
    if ($0 != "") print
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
