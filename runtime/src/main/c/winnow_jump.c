/*
 * setjmp and longjmp. The C library's are slower, and leave most of their buffer unwritten. What earlier frames left there
 * would keep dead objects alive for as long as a thread waits inside a try block.
 */
#ifdef __APPLE__
#define FUNCTION(name) ".text\n.p2align 4\n.globl _" #name "\n_" #name ":\n"
#else
#define FUNCTION(name) ".text\n.p2align 4\n.globl " #name "\n.type " #name ", %function\n" #name ":\n"
#endif

#if defined(__aarch64__)

#define PAIRS(move)                                                                                                    \
    "hint #34\n" /* bti c */                                                                                           \
    move " x19, x20, [x0]\n"      move " x21, x22, [x0, #16]\n"  move " x23, x24, [x0, #32]\n"                         \
    move " x25, x26, [x0, #48]\n" move " x27, x28, [x0, #64]\n"  move " x29, x30, [x0, #80]\n"                         \
    move " d8, d9, [x0, #96]\n"   move " d10, d11, [x0, #112]\n" move " d12, d13, [x0, #128]\n"                        \
    move " d14, d15, [x0, #144]\n"

__asm__(FUNCTION(winnow_setjmp) PAIRS("stp") "mov x1, sp\nstr x1, [x0, #160]\nmov w0, #0\nret\n"
        FUNCTION(winnow_longjmp) PAIRS("ldp") "ldr x1, [x0, #160]\nmov sp, x1\nmov w0, #1\nret\n");

#elif defined(__x86_64__)

__asm__(FUNCTION(winnow_setjmp)
        "mov %rbx, (%rdi)\nmov %rbp, 8(%rdi)\nmov %r12, 16(%rdi)\nmov %r13, 24(%rdi)\nmov %r14, 32(%rdi)\n"
        "mov %r15, 40(%rdi)\nlea 8(%rsp), %rax\nmov %rax, 48(%rdi)\nmov (%rsp), %rax\nmov %rax, 56(%rdi)\n"
        "xor %eax, %eax\nret\n"
        FUNCTION(winnow_longjmp)
        "mov (%rdi), %rbx\nmov 8(%rdi), %rbp\nmov 16(%rdi), %r12\nmov 24(%rdi), %r13\nmov 32(%rdi), %r14\n"
        "mov 40(%rdi), %r15\nmov 48(%rdi), %rsp\nmov $1, %eax\njmp *56(%rdi)\n");

#else
#error "winnow's runtime is for arm64 and x86-64"
#endif
