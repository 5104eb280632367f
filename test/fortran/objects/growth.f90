! Adding to the end of an array or a string, also where what is added lies in the variable itself.
module growing
  implicit none
  integer :: finalized = 0, assigned = 0
  type :: word
    character(:), allocatable :: s
  end type
  type :: watched
    integer :: n = 0
  contains
    final :: count_final
  end type
  type :: counted
    integer :: n = 0
  contains
    procedure :: count_assignment
    generic :: assignment(=) => count_assignment
  end type
  type :: holder
    type(counted) :: c
  end type
  type :: box
    class(*), allocatable :: v
  end type
contains
  impure elemental subroutine count_final(x)
    type(watched), intent(inout) :: x
    finalized = finalized + 1
    x%n = -1
  end subroutine

  subroutine count_assignment(to, from)
    class(counted), intent(inout) :: to
    type(counted), intent(in) :: from
    assigned = assigned + 1
    to%n = from%n
  end subroutine

  function echo(s) result(r)
    character(*), intent(in) :: s
    type(word) :: r
    r%s = s//s
  end function

  subroutine add(w, text)
    type(word), intent(inout), target :: w
    character(*), target :: text
    w%s = w%s//text//text
  end subroutine
end module

program growth
  use growing
  implicit none
  call numbers
  call strings
  call structures
  call observed
contains
  subroutine numbers
    integer, allocatable, target :: a(:)
    integer, pointer :: p(:)
    real(8), allocatable :: r(:)
    integer :: i, none(0), n
    allocate(a(5:6), source=[1, 2])
    p => a
    a = [a, none]
    if (lbound(a, 1) /= 5 .or. .not. associated(p, a)) error stop 1
    a = [a, p(6:5:-1), a, sum(a)]
    if (lbound(a, 1) /= 1 .or. size(a) /= 7 .or. any(a /= [1, 2, 2, 1, 1, 2, 3])) error stop 2
    a = [integer ::]
    do i = 1, 3000
      a = [a, size(a) + 1]
    end do
    if (size(a) /= 3000 .or. any(a /= [(i, i = 1, 3000)])) error stop 3
    n = 7
    a = [a(:2), (i, -i, i = n, 1, -3), (i, i = n, 1), a(3:3)]
    if (size(a) /= 9 .or. any(a /= [1, 2, 7, -7, 4, -4, 1, -1, 3])) error stop 4
    r = [0.5d0]
    r = [real(8) :: r, 2, a(:2)]
    if (size(r) /= 4 .or. any(r /= [0.5d0, 2d0, 1d0, 2d0])) error stop 5
  end subroutine

  subroutine strings
    character(:), allocatable :: s, list(:)
    character(kind=4, len=:), allocatable :: wide
    character(3), allocatable :: short, codes(:)
    character(8) :: fixed
    type(word), target :: w
    integer :: i
    s = 'ab'
    s = s//s(2:)//s
    if (s /= 'abbab' .or. len(s) /= 5) error stop 11
    do i = 1, 3000
      s = s//s(i:i)
    end do
    if (s /= repeat('abbab', 601) .or. len(s) /= 3005) error stop 12
    s = 'a  '
    s = trim(s)//'b'
    if (s /= 'ab' .or. len(s) /= 2) error stop 13
    w%s = 'xyz'
    do i = 1, 3
      call add(w, w%s)
    end do
    if (w%s /= repeat('xyz', 27) .or. len(w%s) /= 81) error stop 14
    wide = 4_'ab'
    wide = wide//char(1000, 4)//wide
    if (len(wide) /= 5 .or. ichar(wide(3:3)) /= 1000 .or. wide(4:) /= 4_'ab') error stop 15
    short = 'a'
    short = short//'b'
    if (short /= 'a' .or. len(short) /= 3) error stop 16
    fixed = 'ab'
    fixed = trim(fixed)//fixed(:3)//'c'
    if (fixed /= 'abab c') error stop 17
    fixed = trim(fixed)//fixed
    if (fixed /= 'abab cab') error stop 18
    fixed(2:5) = trim(fixed(2:5))//'xyz'
    if (fixed /= 'ababxcab') error stop 19
    codes = ['one']
    codes = [codes, 'two']
    codes = [character(2) :: codes, 'six']
    if (any(codes /= ['on', 'tw', 'si'])) error stop 20
    list = ['a']
    list = [character(2) :: list, 'bc']
    if (len(list) /= 2 .or. any(list /= ['a ', 'bc'])) error stop 21
  end subroutine

  subroutine structures
    type(word), allocatable :: words(:)
    integer :: i
    words = [word('a')]
    do i = 1, 40
      words = [words, words(1), echo(words(1)%s), word('c')]
    end do
    words(2)%s(1:1) = 'b'
    if (size(words) /= 121 .or. words(1)%s /= 'a' .or. words(2)%s /= 'b') error stop 31
    if (words(119)%s /= 'a' .or. words(120)%s /= 'aa' .or. words(121)%s /= 'c') error stop 32
  end subroutine

  ! The old elements end, and the new ones are assigned, wherever a procedure can tell.
  subroutine observed
    type(watched), allocatable :: ws(:)
    type(holder), allocatable :: hs(:)
    type(box), allocatable :: boxes(:)
    type(watched) :: w
    type(holder) :: h
    type(box) :: b
    integer :: i
    allocate(ws(2), hs(2), boxes(0))
    ws = [ws, w]
    if (finalized /= 2 .or. any(ws%n /= 0)) error stop 41
    hs = [hs, h]
    if (assigned /= 3) error stop 42
    do i = 1, 3
      boxes = [boxes, box(i)]
    end do
    allocate(b%v, source=w)
    boxes = [boxes, b]
    finalized = 0
    boxes = [boxes, box('last')]
    if (finalized /= 1 .or. size(boxes) /= 5) error stop 43
    select type (v => boxes(3)%v)
    type is (integer)
      if (v /= 3) error stop 44
    class default
      error stop 45
    end select
    select type (v => boxes(4)%v)
    type is (watched)
      if (v%n /= 0) error stop 46
    class default
      error stop 47
    end select
  end subroutine
end program
