/* What SIMDe asks of the Windows SDK's windows.h on Arm. */
#pragma once
#include <intrin.h>

#define MemoryBarrier() __dmb(_ARM64_BARRIER_SY)
