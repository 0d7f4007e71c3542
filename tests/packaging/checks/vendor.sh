# shellcheck shell=bash disable=SC2154 # run.sh sets the variables
# make vendor. The compilers here see no SIMDe but the one that it copies.

vendor() { make -C diagops vendor SIMDE="$simde/include" "$@"; }

test_vendor() {
    mkdir -p vendor/diagops vendor/simde
    touch vendor/mine.h vendor/simde/mine.h vendor/diagops/mine.h
    snippet 'Copy it into your project' >steps.sh
    with_simde sh -ex -c "$(grep '^make' steps.sh)"
    sh -ex -c "$(grep -v '^make' steps.sh)"
    expect vectorised
    test -f vendor/mine.h -a -f vendor/simde/mine.h -a -f vendor/diagops/mine.h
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
}

test_vendor_upgrades_its_own_copy() {
    cp -R "$tree" older
    echo '/* older */' | tee older/include/diagops/stale.h >>older/include/diagops/config.h
    make -C older vendor SIMDE="$simde/include" DEST="$PWD/vendor"
    sed -i 's/$/\r/' vendor/diagops/config.h vendor/diagops/checksums.txt # as a checkout on Windows does
    vendor DEST="$PWD/vendor"
    vendor DEST="$PWD/fresh"
    diff -r fresh vendor
}

test_vendor_upgrades_a_copy_of_0_1_0() {
    unpack_0_1_0 || return 0
    make -C 0.1.0 vendor SIMDE="$simde/include" DEST="$PWD/vendor"
    cp -R vendor edited
    make -C diagops vendor DEST="$PWD/vendor"
    vendor DEST="$PWD/fresh"
    diff -r -x simde fresh vendor
    echo '/* mine */' >>edited/diagops/fills.h
    refuses_in edited 'fills.h was changed' vendor DEST="$PWD/edited"
}

test_vendor_spares_what_it_did_not_write() {
    mkdir checkout wrapper binary link
    git clone -q "$tree" checkout/diagops
    echo 'work in progress' >checkout/diagops/notes
    refuses_in checkout 'holds a checkout' vendor DEST="$PWD/checkout"
    echo '/* mine */' >wrapper/diagops.h
    refuses_in wrapper 'diagops did not write it' vendor DEST="$PWD/wrapper"
    touch binary/diagops
    refuses_in binary 'is no directory' vendor DEST="$PWD/binary"
    ln -s ../checkout/diagops/include/diagops link/diagops
    refuses_in checkout 'is a link' vendor DEST="$PWD/link"
    vendor DEST="$PWD/patched"
    echo '/* mine */' >>patched/diagops/config.h
    refuses_in patched 'config.h was changed' vendor DEST="$PWD/patched"
}

test_vendor_uses_the_simde_that_is_there() {
    mkdir own checkout checkout/simde
    cp -RL "$simde/include/simde" own
    echo '/* another version */' >>own/simde/simde-common.h
    cp -R own/simde checkout/simde
    cp -R own before
    vendor DEST="$PWD/own"
    diff -r before/simde own/simde
    cc -Iown app.c -o app
    expect vectorised
    vendor DEST="$PWD/checkout" | grep -F -- "-I$PWD/checkout/simde"
    test "$(ls checkout/simde)" = simde
    rm before/simde/simde-math.h
    refuses_in before 'lacks headers' vendor DEST="$PWD/before"
    cp "$simde/include/simde/simde-common.h" before/simde
    vendor DEST="$PWD/before"
    test -f before/simde/simde-math.h
    mkdir -p project/simde
    git -C project init -q
    git -C project update-index --add --cacheinfo "160000,$(git -C "$tree" rev-parse HEAD),simde"
    refuses_in project submodule vendor DEST="$PWD/project"
}
