# Compiled on x86-64 only, where the compiler has the builtin that cpuid.pxd declares.
