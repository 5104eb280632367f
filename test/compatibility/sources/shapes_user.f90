use shapes
type(circle), parameter :: c = circle()
type(circle) :: d
real(wp) :: areas(2)
d = c * 2
areas = area([c, d])
print '(2f6.2, 1x, a, 2i2, 1x, a, l2)', areas, label(width=3, c=c), sides, title, associated(d%next)
end
