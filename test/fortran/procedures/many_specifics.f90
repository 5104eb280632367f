! Many specifics are told apart by their second dummy, by position and by keyword.
module many
  type t1; end type
  type t2; end type
  type t3; end type
  type t4; end type
  type t5; end type
  type t6; end type
  type t7; end type
  type t8; end type
  type t9; end type
  type t10; end type
  type t11; end type
  type t12; end type
  type t13; end type
  type t14; end type
  type t15; end type
  type t16; end type
  type t17; end type
  type t18; end type
  interface which
    module procedure f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, f13, f14, f15, f16, f17, f18, swapped, alone
  end interface
contains
  integer function f1(k, y); type(t1) :: y; f1 = k + 1; end function
  integer function f2(k, y); type(t2) :: y; f2 = k + 2; end function
  integer function f3(k, y); type(t3) :: y; f3 = k + 3; end function
  integer function f4(k, y); type(t4) :: y; f4 = k + 4; end function
  integer function f5(k, y); type(t5) :: y; f5 = k + 5; end function
  integer function f6(k, y); type(t6) :: y; f6 = k + 6; end function
  integer function f7(k, y); type(t7) :: y; f7 = k + 7; end function
  integer function f8(k, y); type(t8) :: y; f8 = k + 8; end function
  integer function f9(k, y); type(t9) :: y; f9 = k + 9; end function
  integer function f10(k, y); type(t10) :: y; f10 = k + 10; end function
  integer function f11(k, y); type(t11) :: y; f11 = k + 11; end function
  integer function f12(k, y); type(t12) :: y; f12 = k + 12; end function
  integer function f13(k, y); type(t13) :: y; f13 = k + 13; end function
  integer function f14(k, y); type(t14) :: y; f14 = k + 14; end function
  integer function f15(k, y); type(t15) :: y; f15 = k + 15; end function
  integer function f16(k, y); type(t16) :: y; f16 = k + 16; end function
  integer function f17(k, y); type(t17) :: y; f17 = k + 17; end function
  integer function f18(k, y); type(t18) :: y; f18 = k + 18; end function
  integer function swapped(y, x); type(t3) :: y; swapped = -1; end function
  integer function alone(k); alone = -2; end function
end module

program many_specifics
  use many
  if (which(100, t7()) /= 107 .or. which(100, y=t18()) /= 118) error stop 1
  if (which(y=t3(), k=100) /= 103 .or. which(t3(), 1.0) /= -1 .or. which(5) /= -2) error stop 2
end program
