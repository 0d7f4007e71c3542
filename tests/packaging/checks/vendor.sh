# shellcheck shell=bash disable=SC2154 # run.sh sets the variables
# make vendor. The compilers here see no SIMDe but the one that it copies.

vendor() { make -C diagops vendor SIMDE="$simde/include" "$@"; }

test_vendor() {
    mkdir -p vendor/diagops vendor/simde
    touch vendor/mine.h vendor/simde/mine.h vendor/diagops/stale.h
    snippet 'Copy it into your project' >steps.sh
    with_simde sh -ex -c "$(grep '^make' steps.sh)"
    sh -ex -c "$(grep -v '^make' steps.sh)"
    expect vectorised
    test -f vendor/mine.h -a -f vendor/simde/mine.h -a ! -e vendor/diagops/stale.h
    cmp diagops/LICENSE vendor/diagops/LICENSE
    test ! -e vendor/simde/arm/neon.h
    rm vendor/simde/mine.h
    test -z "$(grep -rLE 'SPDX-License-Identifier|[Pp]ublic domain|Permission is hereby granted' vendor/simde)"
}

test_vendor_serves_each_x86_back_end() {
    vendor DEST="$PWD/third party"
    local flags=(-Wall -Wextra -pedantic -Werror "-Ithird party" "$one_type")
    if [ "$(uname -m)" = x86_64 ]; then
        cc "${flags[@]}" -march=x86-64-v2 -c app.c
        cc "${flags[@]}" -march=x86-64-v3 -S app.c
        grep -q '"avx2"' app.s
        cc "${flags[@]}" -march=x86-64-v4 -S app.c
        grep -q '"avx512"' app.s
    fi
    cc "${flags[@]}" -DDIAGOPS_EXTERN=1 -DDIAGOPS_DISPATCH=1 app.c "third party"/diagops/src/*.c -o app
    expect_compiled
}

# Debian's cross compiler looks in /usr/include too, so each SIMDe header that it read must be the copy.
test_vendor_serves_arm() {
    vendor DEST="$PWD/vendor"
    aarch64-linux-gnu-gcc -static -Wall -Wextra -Werror -Ivendor "$one_type" -MD -MF read app.c -o app
    qemu-aarch64 ./app "$version" neon
    tr ' ' '\n' <read | grep simde/ >headers
    fails grep -v '^vendor/' headers
}

test_vendor_refuses_and_writes_nothing() {
    fails make -C diagops vendor DEST="$PWD/vendor" 2>said
    grep 'SIMDe was not found.*libsimde-dev' said
    fails vendor DEST="$PWD/vendor" SIMDE="$PWD"
    fails vendor
    test ! -e vendor
    rm diagops
    cp -R "$tree" diagops
    fails vendor DEST="$PWD"
    fails vendor DEST=include
    fails vendor DEST=new/../include
    fails vendor DEST=include/diagops
    test -f diagops/include/diagops/config.h -a ! -e simde -a ! -e diagops/include/diagops/simde
    mkdir -p vendor/diagops
    cp -RL "$simde/include/simde" vendor/diagops
    fails vendor DEST="$PWD/vendor" SIMDE="$PWD/vendor/diagops"
    test -f vendor/diagops/simde/x86/sse2.h
}
