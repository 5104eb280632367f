subroutine first() bind(c, name='second_')
end subroutine

subroutine second() ! error: link name 'second_'
end subroutine
