! flags: -O2
! action: compile
! LLVM 22 makes invalid IR of some vector stores to a local whose lifetime is not marked.
! ir-count: 1 call void @llvm.lifetime.start
! ir-count: 1 call void @llvm.lifetime.end
subroutine uses(n)
  real(8) :: block(12), scalar
  call fill(block, scalar)
  if (n > 0) return
  call fill(block, scalar)
end subroutine
