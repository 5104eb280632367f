	.file	"library.f90"
	.text
	.globl	_JF7library10box_weight
	.p2align	4
	.type	_JF7library10box_weight,@function
_JF7library10box_weight:
	movq	(%rdi), %rcx
	movq	64(%rcx), %rax
	testq	%rax, %rax
	jle	.LBB0_1
	movq	32(%rcx), %rcx
	xorpd	%xmm0, %xmm0
	xorl	%edx, %edx
	.p2align	4
.LBB0_3:
	addsd	(%rcx,%rdx,8), %xmm0
	incq	%rdx
	cmpq	%rdx, %rax
	jne	.LBB0_3
	retq
.LBB0_1:
	xorps	%xmm0, %xmm0
	retq
.Lfunc_end0:
	.size	_JF7library10box_weight, .Lfunc_end0-_JF7library10box_weight
	.globl	_JF7library7discard
	.p2align	4
	.type	_JF7library7discard,@function
_JF7library7discard:
	cmpq	$0, 32(%rdi)
	je	.LBB1_2
	incl	_JF7library9finalized(%rip)
.LBB1_2:
	retq
.Lfunc_end1:
	.size	_JF7library7discard, .Lfunc_end1-_JF7library7discard
	.globl	_JF7library4make
	.p2align	4
	.type	_JF7library4make,@function
_JF7library4make:
	pushq	%rbp
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbx
	subq	$2120, %rsp
	movq	%rcx, %rbp
	movq	%rdx, %rbx
	movq	%rsi, %r13
	movq	%rdi, %r12
	movq	(%rdi), %r15
	testq	%r15, %r15
	je	.LBB2_6
	movq	24(%r12), %rax
	testb	$3, 28(%rax)
	je	.LBB2_2
	movq	8(%r12), %rcx
	movq	%r15, 32(%rsp)
	movq	%rcx, 40(%rsp)
	movabsq	$72079584270483457, %rcx
	movq	%rcx, 48(%rsp)
	movq	%rax, 56(%rsp)
	leaq	32(%rsp), %rdi
	movl	$1, %esi
	callq	_jf_object_destroy@PLT
	testl	%eax, %eax
	jne	.LBB2_32
.LBB2_5:
	movq	%r15, %rdi
	callq	_jf_free@PLT
.LBB2_6:
	movq	%rbx, 24(%rsp)
	movq	$0, (%r12)
	movl	$80, %edi
	callq	_jf_try_allocate@PLT
	testq	%rax, %rax
	je	.LBB2_33
	movq	%rax, %r15
	xorps	%xmm0, %xmm0
	movups	%xmm0, 64(%rax)
	movups	%xmm0, 48(%rax)
	movups	%xmm0, 32(%rax)
	movups	%xmm0, 16(%rax)
	movups	%xmm0, (%rax)
	movq	%rax, (%r12)
	movq	$80, 8(%r12)
	movabsq	$72642534223904769, %rax
	movq	%rax, 16(%r12)
	leaq	_JF7library3box.type(%rip), %rax
	movq	%rax, 24(%r12)
	movq	(%r13), %r12
	movq	32(%r13), %r14
	movq	32(%r15), %rcx
	testq	%rcx, %rcx
	setne	%al
	cmpq	%r14, 64(%r15)
	movq	40(%r13), %rbx
	sete	%dl
	movq	%rcx, 8(%rsp)
	movq	%rcx, %r13
	andb	%al, %dl
	movb	%dl, 7(%rsp)
	jne	.LBB2_9
	leaq	(,%r14,8), %rdi
	leaq	.L.constant.9(%rip), %rsi
	movl	$62, %edx
	callq	_jf_allocate@PLT
	movq	%rax, %r13
.LBB2_9:
	movq	%rbp, 16(%rsp)
	leaq	(,%r14,8), %rdi
	cmpq	$2049, %rdi
	jb	.LBB2_10
	leaq	.L.constant.9(%rip), %rsi
	movl	$62, %edx
	callq	_jf_scratch_allocate@PLT
	movq	%rax, %rbp
	testq	%r14, %r14
	jg	.LBB2_13
	jmp	.LBB2_17
.LBB2_10:
	leaq	64(%rsp), %rbp
	testq	%r14, %r14
	jle	.LBB2_17
.LBB2_13:
	xorl	%eax, %eax
	.p2align	4
.LBB2_14:
	movsd	(%r12), %xmm0
	movsd	%xmm0, (%rbp,%rax,8)
	incq	%rax
	addq	%rbx, %r12
	cmpq	%rax, %r14
	jne	.LBB2_14
	xorl	%eax, %eax
	.p2align	4
.LBB2_16:
	movsd	(%rbp,%rax,8), %xmm0
	movsd	%xmm0, (%r13,%rax,8)
	incq	%rax
	cmpq	%rax, %r14
	jne	.LBB2_16
.LBB2_17:
	cmpb	$0, 7(%rsp)
	jne	.LBB2_19
	movq	8(%rsp), %rdi
	callq	_jf_free@PLT
	movq	%r13, 32(%r15)
	movq	$8, 40(%r15)
	movabsq	$575048876294145, %rax
	movq	%rax, 48(%r15)
	movq	$1, 56(%r15)
	movq	%r14, 64(%r15)
	movq	$8, 72(%r15)
.LBB2_19:
	leaq	64(%rsp), %rax
	cmpq	%rax, %rbp
	je	.LBB2_21
	movq	%rbp, %rdi
	callq	_jf_scratch_free@PLT
.LBB2_21:
	movq	24(%rsp), %r14
	testq	%r14, %r14
	je	.LBB2_25
	movq	(%r15), %r12
	testq	%r12, %r12
	setne	%al
	movq	16(%rsp), %rbx
	cmpq	%rbx, 8(%r15)
	sete	%cl
	testb	%al, %cl
	je	.LBB2_23
	movq	%r12, %rdi
	movq	%r14, %rsi
	movq	%rbx, %rdx
	callq	memmove@PLT
	jmp	.LBB2_25
.LBB2_23:
	leaq	.L.constant.9(%rip), %rsi
	movq	%rbx, %rdi
	movl	$64, %edx
	callq	_jf_allocate@PLT
	movq	%rax, %r13
	movq	%rax, %rdi
	movq	%r14, %rsi
	movq	%rbx, %rdx
	callq	memmove@PLT
	movq	%r12, %rdi
	callq	_jf_free@PLT
	movq	%r13, (%r15)
	movq	%rbx, 8(%r15)
	movabsq	$582741162721281, %rax
	movq	%rax, 16(%r15)
.LBB2_25:
	movq	_JF7library5table(%rip), %rdi
	testq	%rdi, %rdi
	je	.LBB2_28
	cmpq	$2, _JF7library5table+32(%rip)
	jne	.LBB2_28
	cmpq	$2, _JF7library5table+56(%rip)
	je	.LBB2_29
.LBB2_28:
	callq	_jf_free@PLT
	leaq	.L.constant.9(%rip), %rsi
	movl	$16, %edi
	movl	$65, %edx
	callq	_jf_allocate@PLT
	movq	%rax, _JF7library5table(%rip)
	movq	$4, _JF7library5table+8(%rip)
	movabsq	$566257078239233, %rax
	movq	%rax, _JF7library5table+16(%rip)
	movq	$1, _JF7library5table+24(%rip)
	movq	$2, _JF7library5table+32(%rip)
	movq	$4, _JF7library5table+40(%rip)
	movq	$1, _JF7library5table+48(%rip)
	movq	$2, _JF7library5table+56(%rip)
	movq	$8, _JF7library5table+64(%rip)
.LBB2_29:
	movq	_JF7library5table(%rip), %rax
	movq	_JF7library5table+64(%rip), %rcx
	xorl	%edx, %edx
	leaq	.L.constant.20(%rip), %rsi
	.p2align	4
.LBB2_30:
	movq	(%rdx,%rsi), %rdi
	movq	%rdi, (%rax)
	addq	$8, %rdx
	addq	%rcx, %rax
	cmpq	$8, %rdx
	je	.LBB2_30
	movq	block_@GOTPCREL(%rip), %rax
	movl	$7, (%rax)
	addq	$2120, %rsp
	popq	%rbx
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	popq	%rbp
	retq
.LBB2_2:
	xorl	%eax, %eax
	testl	%eax, %eax
	je	.LBB2_5
.LBB2_32:
	leaq	.L.constant(%rip), %rsi
	leaq	.L.constant.9(%rip), %rdx
	movl	%eax, %edi
	movl	$55, %ecx
	callq	_jf_fail_allocation@PLT
.LBB2_33:
	leaq	.L.constant.12(%rip), %rsi
	leaq	.L.constant.9(%rip), %rdx
	movl	$3, %edi
	movl	$59, %ecx
	callq	_jf_fail_allocation@PLT
.Lfunc_end2:
	.size	_JF7library4make, .Lfunc_end2-_JF7library4make
	.globl	_JF7library8describe
	.p2align	4
	.type	_JF7library8describe,@function
_JF7library8describe:
	pushq	%rbp
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbx
	subq	$2088, %rsp
	movq	%rsi, %r14
	movq	%rdi, %rbx
	movabsq	$582741162721281, %rax
	xorps	%xmm0, %xmm0
	movups	%xmm0, (%rdi)
	movq	$0, 8(%rdi)
	movq	%rax, 16(%rdi)
	leaq	.L.constant.9(%rip), %rdx
	movl	$1, %edi
	movl	$48, %esi
	movl	$73, %ecx
	callq	_jf_io_begin@PLT
	movq	%rax, %r12
	leaq	12(%rsp), %r15
	movl	$20, %ecx
	movq	%rax, %rdi
	movq	%r15, %rsi
	movl	$18, %edx
	callq	_jf_io_set_internal@PLT
	leaq	.L.constant.24(%rip), %rdx
	movl	$6, %ecx
	movq	%r12, %rdi
	movl	$43, %esi
	callq	_jf_io_set_text@PLT
	movq	24(%r14), %rax
	movq	%r14, %rdi
	callq	*80(%rax)
	movsd	%xmm0, (%rsp)
	movq	%rsp, %rsi
	movl	$8, %ecx
	movl	$1, %r8d
	movq	%r12, %rdi
	movl	$11, %edx
	callq	_jf_io_transfer@PLT
	movq	%r12, %rdi
	callq	_jf_io_end@PLT
	movq	(%r14), %rbp
	movq	8(%rbp), %r12
	movl	$20, %esi
	movq	%r15, %rdi
	movl	$1, %edx
	callq	_jf_string_trimmed_length@PLT
	movq	%rax, %r13
	leaq	(%rax,%r12), %r14
	incq	%r14
	addq	%r12, %rax
	addq	$-2048, %rax
	cmpq	$-2050, %rax
	ja	.LBB3_1
	leaq	.L.constant.9(%rip), %rsi
	movq	%r14, %rdi
	movl	$74, %edx
	callq	_jf_scratch_allocate@PLT
	movq	%rax, %r15
	jmp	.LBB3_3
.LBB3_1:
	leaq	32(%rsp), %r15
.LBB3_3:
	movq	(%rbp), %rsi
	movq	%r15, %rdi
	movq	%r12, %rdx
	callq	memcpy@PLT
	movb	$61, (%r15,%r12)
	leaq	(%r15,%r12), %rdi
	incq	%rdi
	leaq	12(%rsp), %rsi
	movq	%r13, %rdx
	callq	memcpy@PLT
	movq	(%rbx), %r12
	testq	%r12, %r12
	setne	%al
	testq	%r14, %r14
	sete	%cl
	testb	%al, %cl
	jne	.LBB3_5
	leaq	.L.constant.9(%rip), %rsi
	movq	%r14, %rdi
	movl	$74, %edx
	callq	_jf_allocate@PLT
	movq	%rax, %r13
	movq	%rax, %rdi
	movq	%r15, %rsi
	movq	%r14, %rdx
	callq	memmove@PLT
	movq	%r12, %rdi
	callq	_jf_free@PLT
	movq	%r13, (%rbx)
	movq	%r14, 8(%rbx)
	movabsq	$582741162721281, %rax
	movq	%rax, 16(%rbx)
.LBB3_5:
	leaq	32(%rsp), %rax
	cmpq	%rax, %r15
	je	.LBB3_7
	movq	%r15, %rdi
	callq	_jf_scratch_free@PLT
.LBB3_7:
	addq	$2088, %rsp
	popq	%rbx
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	popq	%rbp
	retq
.Lfunc_end3:
	.size	_JF7library8describe, .Lfunc_end3-_JF7library8describe
	.globl	Twice
	.p2align	4
	.type	Twice,@function
Twice:
	leal	(%rdi,%rdi), %eax
	retq
.Lfunc_end4:
	.size	Twice, .Lfunc_end4-Twice
	.type	_JF7library9finalized,@object
	.bss
	.globl	_JF7library9finalized
	.p2align	2, 0x0
_JF7library9finalized:
	.zero	4
	.size	_JF7library9finalized, 4

	.type	block_,@object
	.comm	block_,4,4
	.type	_JF7library5table,@object
	.globl	_JF7library5table
	.p2align	3, 0x0
_JF7library5table:
	.zero	72
	.size	_JF7library5table, 72

	.type	.L.constant,@object
	.section	.rodata.str1.1,"aMS",@progbits,1
.L.constant:
	.asciz	"expression"
	.size	.L.constant, 11

	.type	.L.constant.9,@object
.L.constant.9:
	.asciz	"library.f90"
	.size	.L.constant.9, 12

	.type	.L.constant.12,@object
.L.constant.12:
	.asciz	"made"
	.size	.L.constant.12, 5

	.type	.L.constant.14,@object
	.section	.rodata,"a",@progbits
	.p2align	3, 0x0
.L.constant.14:
	.zero	80
	.size	.L.constant.14, 80

	.type	_JF7library3box.type,@object
	.section	.data.rel.ro,"aw",@progbits
	.weak	_JF7library3box.type
	.p2align	4, 0x0
_JF7library3box.type:
	.asciz	"P\000\000\000\000\000\000\000\001\000\000\000\000\000\000"
	.quad	_JF7library3box.type+88
	.asciz	"\024\000\000\000\033\000\000"
	.quad	_JF7library3box.type+312
	.asciz	"\002\000\000\000\001\000\000"
	.quad	_JF7library3box.type+104
	.zero	8
	.quad	_JF7library3box.type+120
	.asciz	"\002\000\000\000\000\000\000"
	.quad	_JF7library10box_weight
	.quad	_JF7library4item.type
	.quad	_JF7library3box.type
	.quad	_JF7library7discard
	.zero	8
	.quad	_JF7library3box.type+296
	.quad	_JF7library4item.type
	.zero	16
	.asciz	" \000\000\000\000\000\000\000 \000\000\000\000\000\000\000\001\000\000\000\000\000\000"
	.zero	20
	.asciz	"\020\000\000\000\000\000\000\000\000\000\000"
	.quad	_JF7library3box.type+304
	.quad	_JF.type.real_8
	.asciz	"\000\000\000\000\000\000\000\000 \000\000\000\000\000\000\0000\000\000\000\000\000\000"
	.zero	36
	.asciz	"%\000\000\000\001\000\000\000\000\000\000\000item\000\000\000\000parts\000\000"
	.quad	_JF7library3box.type+488
	.quad	_JF.type.character_1
	.zero	16
	.asciz	"\030\000\000\000\000\000\000"
	.zero	36
	.asciz	"%\000\000\000\000\000\000\000\000\000\000"
	.quad	_JF7library3box.type+304
	.quad	_JF.type.real_8
	.asciz	"\000\000\000\000\000\000\000\000 \000\000\000\000\000\000\0000\000\000\000\000\000\000"
	.zero	36
	.asciz	"%\000\000\000\001\000\000\000\000\000\000\000name\000\000\000"
	.size	_JF7library3box.type, 496

	.type	_JF7library4item.type,@object
	.weak	_JF7library4item.type
	.p2align	4, 0x0
_JF7library4item.type:
	.asciz	" \000\000\000\000\000\000\000\000\000\000\000\000\000\000"
	.quad	_JF7library4item.type+88
	.asciz	"\024\000\000\000\331\000\000"
	.quad	_JF7library4item.type+288
	.asciz	"\001\000\000\000\000\000\000"
	.quad	_JF7library4item.type+96
	.zero	8
	.quad	_JF7library4item.type+96
	.asciz	"\002\000\000\000\000\000\000\000\000\000\000\000\000\000\000"
	.quad	_JF7library4item.type
	.quad	_JF7library4item.type+272
	.quad	_JF.type.character_1
	.zero	16
	.asciz	"\030\000\000\000\000\000\000"
	.zero	36
	.asciz	"%\000\000\000\000\000\000\000\000\000\000"
	.quad	_JF7library4item.type+280
	.quad	_JF13iso_c_binding5c_ptr.type
	.asciz	"\000\000\000\000\000\000\000\000\030\000\000\000\000\000\000\000\b\000\000\000\000\000\000\000\b\000\000\000\000\000\000\000\001\000\000\000\000\000\000"
	.zero	20
	.asciz	" \000\000\000\000\000\000\000\000\000\000\000name\000\000\000\000handle\000"
	.quad	_JF7library4item.type+272
	.quad	_JF.type.character_1
	.zero	16
	.asciz	"\030\000\000\000\000\000\000"
	.zero	36
	.asciz	"%\000\000\000\000\000\000\000\000\000\000"
	.size	_JF7library4item.type, 376

	.type	.L.constant.20,@object
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	2, 0x0
.L.constant.20:
	.asciz	"\001\000\000\000\002\000\000\000\003\000\000\000\004\000\000"
	.size	.L.constant.20, 16

	.type	.L.constant.24,@object
	.section	.rodata.str1.1,"aMS",@progbits,1
.L.constant.24:
	.asciz	"(f0.1)"
	.size	.L.constant.24, 7

	.type	_JF.type.real_8,@object
	.section	.data.rel.ro,"aw",@progbits
	.weak	_JF.type.real_8
	.p2align	3, 0x0
_JF.type.real_8:
	.asciz	"\b\000\000\000\000\000\000\000\000\000\000\000\000\000\000"
	.quad	_JF.type.real_8+80
	.asciz	"\013\000\000\000\310\000\000"
	.zero	48
	.quad	_JF.type.real_8
	.size	_JF.type.real_8, 88

	.type	_JF.type.character_1,@object
	.weak	_JF.type.character_1
	.p2align	3, 0x0
_JF.type.character_1:
	.asciz	"\001\000\000\000\000\000\000\000\000\000\000\000\000\000\000"
	.quad	_JF.type.character_1+80
	.asciz	"\022\000\000\000\310\000\000"
	.zero	48
	.quad	_JF.type.character_1
	.size	_JF.type.character_1, 88

	.type	_JF13iso_c_binding5c_ptr.type,@object
	.weak	_JF13iso_c_binding5c_ptr.type
	.p2align	3, 0x0
_JF13iso_c_binding5c_ptr.type:
	.asciz	"\b\000\000\000\000\000\000\000\000\000\000\000\000\000\000"
	.quad	_JF13iso_c_binding5c_ptr.type+80
	.asciz	"\024\000\000\000\310\000\000"
	.quad	_JF13iso_c_binding5c_ptr.type+184
	.zero	8
	.quad	_JF13iso_c_binding5c_ptr.type+88
	.zero	8
	.quad	_JF13iso_c_binding5c_ptr.type+88
	.asciz	"\001\000\000\000\000\000\000"
	.quad	_JF13iso_c_binding5c_ptr.type
	.quad	_JF13iso_c_binding5c_ptr.type+176
	.quad	_JF.type.integer_8
	.zero	16
	.asciz	"\b\000\000\000\000\000\000\000\b\000\000\000\000\000\000\000\001\000\000\000\000\000\000"
	.zero	20
	.asciz	" \000\000\000\000\000\000\000\000\000\000\000address"
	.size	_JF13iso_c_binding5c_ptr.type, 184

	.type	_JF.type.integer_8,@object
	.weak	_JF.type.integer_8
	.p2align	3, 0x0
_JF.type.integer_8:
	.asciz	"\b\000\000\000\000\000\000\000\000\000\000\000\000\000\000"
	.quad	_JF.type.integer_8+80
	.asciz	"\004\000\000\000\310\000\000"
	.zero	48
	.quad	_JF.type.integer_8
	.size	_JF.type.integer_8, 88

	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym _JF7library10box_weight
	.addrsig_sym _JF7library7discard
	.addrsig_sym _JF7library3box.type
	.addrsig_sym _JF7library4item.type
	.addrsig_sym _JF.type.real_8
	.addrsig_sym _JF.type.character_1
	.addrsig_sym _JF13iso_c_binding5c_ptr.type
	.addrsig_sym _JF.type.integer_8
