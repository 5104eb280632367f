program undefined_node_value
  type node
    integer :: value
    type(node), pointer :: next => null()
  end type
  type(node), pointer :: head
  allocate (head)
  print *, head%value  ! mistake: head%value is used before
end program
