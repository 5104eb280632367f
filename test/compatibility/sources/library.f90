! What a library's objects and module files share with their users: names, calls, descriptors and types.
module library
  use iso_c_binding, only: c_int, c_ptr, c_null_ptr
  use iso_fortran_env, only: real64
  use ieee_arithmetic, only: ieee_class_type, ieee_positive_inf
  use omp_lib, only: omp_lock_kind
  implicit none
  integer :: finalized = 0, shared
  integer, allocatable :: table(:, :)
  common /block/ shared
  namelist /group/ finalized, shared
  enum, bind(c)
    enumerator :: red = 2, green
  end enum
  type, abstract :: item
    character(:), allocatable :: name
    type(c_ptr) :: handle = c_null_ptr
  contains
    procedure(weighing), deferred :: weight
  end type
  type, extends(item) :: box
    real(real64), allocatable :: parts(:)
  contains
    procedure :: weight => box_weight
    final :: discard
  end type
  type grid(k, n)
    integer, kind :: k = 4
    integer, len :: n
    integer(k) :: cells(n)
  end type
  abstract interface
    real(real64) function weighing(self)
      import
      class(item), intent(in) :: self
    end function
  end interface
  interface
    module function twice(i) bind(c, name='Twice')
      integer(c_int), value :: i
      integer(c_int) :: twice
    end function
  end interface
contains
  real(real64) function box_weight(self)
    class(box), intent(in) :: self
    box_weight = sum(self%parts)
  end function

  subroutine discard(self)
    type(box), intent(inout) :: self
    if (allocated(self%parts)) finalized = finalized + 1
  end subroutine

  subroutine make(made, parts, name)
    class(item), allocatable, intent(out) :: made
    real(real64), intent(in) :: parts(:)
    character(*), intent(in), optional :: name
    allocate (box :: made)
    select type (made)
    type is (box)
      made%parts = parts
    end select
    if (present(name)) made%name = name
    table = reshape([1, 2, 3, 4], [2, 2])
    shared = 7
  end subroutine

  function describe(thing) result(text)
    class(item), intent(in) :: thing
    character(:), allocatable :: text
    character(20) :: buffer
    write (buffer, '(f0.1)') thing%weight()
    text = thing%name // '=' // trim(buffer)
  end function
end module

submodule (library) bodies
contains
  module procedure twice
    twice = 2 * i
  end procedure
end submodule
