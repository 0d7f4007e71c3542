/* What Clang's intrin.h asks of the Windows SDK's setjmp.h. */
#pragma once

typedef long long jmp_buf[32];
