! sources: support/operator_ancestor.f90 support/operator_parent.f90
! The private operators of every ancestor hide the extensions that are spelt like them.
submodule (operator_ancestor:operator_parent) grandchild
contains
  module procedure run
    type(money) :: fare, tip
    fare = money(200)
    tip = money(30)
    if ((1 .a. 2) /= 12 .or. .n. 8 + 1 /= 5 .or. (3 .x. 4) /= 12) error stop 1
    if ((fare.plus.tip) /= 230) error stop 2
  end procedure
end submodule

program ancestors_operators
  use operator_ancestor
  call run
end program
