! The debugger stops where a comment gives an expression and its value.
module tour
  use shapes, only: hidden, node, figure, square
  implicit none
  integer :: visits = 41
  interface
    module subroutine separate()
    end subroutine
  end interface
contains
  subroutine dynamic_data()
    integer, allocatable, target :: grid(:, :)
    integer, allocatable :: never(:), one
    integer, pointer :: strided(:), nothing(:)
    character(:), allocatable :: text
    character(:), allocatable :: words(:)
    type(node), pointer :: ring
    integer :: i
    allocate(grid(-1:1, 4:5), ring)
    grid(:, :) = reshape([(i, i = 1, 6)], [3, 2])
    strided => grid(1:-1:-2, 5)
    nullify(nothing)
    text = 'ab'
    text = text // 'cde'
    words = ['one', 'two']
    one = 1
    allocate(ring%next)
    ring%number = 1
    ring%next = node(2, ring)
    visits = visits + 1
    ! grid = ((1, 2, 3) (4, 5, 6))
    ! lbound(grid) = (-1, 4)
    ! strided = (6, 4)
    ! never = <not allocated>
    ! nothing = <not associated>
    ! text = 'abcde'
    ! words = ('one', 'two')
    ! *one = 1
    ! ring%next%next%next%number = 2
    ! visits = 42
    deallocate(ring%next)
    deallocate(ring)
  end subroutine

  subroutine dummies(n, explicit, sized, shaped, ranked, name, names, copy)
    integer :: n, explicit(0:n), sized(*), shaped(n:), ranked(..)
    character(*) :: name, names(2)
    integer, value :: copy
    integer :: automatic(n), large(100000)
    character(n) :: buffer
    automatic = 9
    large = copy
    buffer = 'xyz'
    ! explicit = (1, 2, 3)
    ! sized(4) = 4
    ! lbound(shaped) = (2)
    ! shaped(3) = 3
    ! ranked = ((1, 2) (3, 4))
    ! name = 'Ada'
    ! names = ('ab', 'cd')
    ! copy = 5
    ! automatic = (9, 9)
    ! large(99999) = 5
    ! buffer = 'xy'
    n = automatic(1) + large(1) + len(buffer)
  end subroutine

  subroutine objects(any, many)
    class(figure) :: any, many(:)
    type(square) :: box
    box%label = 'box'
    box%sides = [4, 4]
    ! hidden = 8
    ! box%id = 1
    ! box%figure%label = 'box'
    ! box%sides = (4, 4)
    ! any%id = 3
    ! many(2)%id = 4
    select type (any)
    type is (square)
      ! any%side = 2
      any%side = 3
    end select
  end subroutine

  subroutine scopes()
    integer :: x, row(5)
    x = 1
    row = [1, 2, 3, 4, 5]
    block
      real :: x
      integer, save :: kept = 6
      x = 2.5
      ! x = 2.5
      ! kept = 6
      associate (odd => row(::2), total => sum(row), y => x, word => repeat('a', row(3)))
        ! odd = (1, 3, 5)
        ! total = 15
        ! y = 2.5
        ! word = 'aaa'
        kept = odd(1) + total
      end associate
    end block
    ! x = 1
    call inner()
  contains
    subroutine inner()
      ! x = 1
      ! row(5) = 5
      ! visits = 42
      x = 2
    end subroutine
  end subroutine

  subroutine renamed()
    use shapes, only: count => made, corners, pooled, also => second
    use iso_fortran_env, only: output_unit
    ! count = 7
    ! corners = 4
    ! pooled = 11
    ! also = 12
    ! output_unit = 6
    count = 0
  end subroutine
end module

submodule (tour) detour
  integer :: secret = 9
contains
  module procedure separate
    ! secret = 9
    ! visits = 42
    secret = 0
  end procedure
end submodule

subroutine old_style()
  integer, parameter :: limit = 10
  complex z
  logical flag
  real(8) a(2), b
  integer pointee(2), target(2)
  pointer (address, pointee)
  common /data/ z, a
  common flag
  equivalence (a(2), b)
  z = (1, 2)
  a = [3, 4]
  flag = .true.
  target = [5, 6]
  address = loc(target)
  ! limit = 10
  ! z = (1,2)
  ! b = 4
  ! flag = .TRUE.
  ! pointee = (5, 6)
  flag = .false.
end subroutine

program main
  use shapes
  use tour
  implicit none
  integer :: n, values(5)
  type(square) :: squares(2)
  n = 2
  values = [1, 2, 3, 4, 5]
  squares%id = [3, 4]
  weights = [1.5, 2.5]
  colours = ['red', 'tan']
  pooled = 11
  first = 12
  ! hidden = 8
  ! shapes::weights = (1.5, 2.5)
  ! colours = ('red', 'tan')
  ! below = -3
  ! half = 0.5
  ! title = 'shapes'
  ! primes = (2, 3, 5)
  call dynamic_data()
  call dummies(n, values, values, values(::2), reshape(values, [2, 2]), 'Ada', ['ab', 'cd'], 5)
  call objects(squares(1), squares)
  call scopes()
  call renamed()
  call separate()
  call old_style()
end program
