module variant_needs
  private
  !$omp requires unified_address
end module

module variant_library
  use variant_needs, only:
  implicit none
  private
  public :: place, report, quickly
  logical :: quickly = .false.
contains
  integer function place(n)
    integer, intent(in) :: n
    !$omp declare variant(in_parallel) match(construct={parallel})
    !$omp declare variant(in_loop) match(construct={parallel, do})
    !$omp declare variant(on_gpu) match(device={kind(gpu)})
    !$omp declare variant(dispatched) match(construct={dispatch}) adjust_args(nothing: n)
    place = n
  end function

  integer function in_parallel(n)
    integer, intent(in) :: n
    in_parallel = 10 + n
  end function

  integer function in_loop(n)
    integer, intent(in) :: n
    in_loop = 20 + n
  end function

  integer function on_gpu(n)
    integer, intent(in) :: n
    on_gpu = -n
  end function

  integer function dispatched(n)
    integer, intent(in) :: n
    dispatched = 30 + n
  end function

  subroutine report(text)
    character(*), intent(out) :: text
    !$omp declare variant(report_quickly) match(user={condition(quickly .and. len(text) > 4)}, device={kind(host)})
    text = 'slow'
  end subroutine

  subroutine report_quickly(text)
    character(*), intent(out) :: text
    text = 'quick'
  end subroutine
end module
