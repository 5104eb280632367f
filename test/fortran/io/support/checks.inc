  subroutine expect(got, wanted)
    character(*), intent(in) :: got, wanted
    if (got == wanted) return
    print '(5a)', 'got "', trim(got), '", not "', wanted, '"'
    error stop 1
  end subroutine

  subroutine check(holds, what)
    logical, intent(in) :: holds
    character(*), intent(in) :: what
    if (holds) return
    print '(2a)', 'failed: ', what
    error stop 1
  end subroutine
