program undefined_pointer_component
  type node
    integer :: value
    type(node), pointer :: next
  end type
  type(node), pointer :: last
  allocate (last)
  last%value = 1
  if (associated(last%next)) print *, 'more'  ! mistake: Undefined pointer: last%next
end program
