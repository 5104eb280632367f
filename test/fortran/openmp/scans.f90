! flags: -fopenmp
program scans
  implicit none
  type word
    character(:), allocatable :: text
  end type
  ! Joining is not commutative, so it shows the order of the terms.
  !$omp declare reduction(join : word : omp_out%text = omp_out%text // omp_in%text) initializer(omp_priv = word(''))
  integer, parameter :: n = 10
  integer :: before(n), after(n), pairs(2, n), pair(2), i, total, threads
  character(n + 1) :: texts(n)
  type(word) :: sentence

  do threads = 13, 1, -3
    total = 100
    pair = 1
    sentence = word('>')
    !$omp parallel do simd num_threads(threads) reduction(inscan, +: total) reduction(inscan, max: pair) &
    !$omp& reduction(inscan, join: sentence)
    do i = 1, n
      total = total + i
      pair = max(pair, [i, 5 - i])
      sentence%text = sentence%text // achar(iachar('a') + i - 1)
      !$omp scan inclusive(total, pair, sentence)
      after(i) = total
      pairs(:, i) = pair
      texts(i) = sentence%text
    end do
    if (any(after /= [(100 + i*(i + 1)/2, i = 1, n)]) .or. total /= 155) error stop 1
    if (any(pairs(1, :) /= [(i, i = 1, n)]) .or. any(pairs(2, :) /= 4)) error stop 2
    if (texts(3) /= '>abc' .or. sentence%text /= '>abcdefghij') error stop 3

    !$omp parallel num_threads(threads)
    !$omp do reduction(inscan, +: total)
    do i = n, 1, -1
      before(i) = total
      !$omp scan exclusive(total)
      if (i == 1) cycle
      total = total - i
    end do
    !$omp end parallel
    if (any(before /= after) .or. total /= 101) error stop 4
  end do

  total = 100
  !$omp simd reduction(inscan, +: total)
  do i = 1, n
    before(i) = total
    !$omp scan exclusive(total)
    total = total + i
  end do
  if (any(before /= [100, after(:n - 1)]) .or. total /= 155) error stop 5
  deallocate (sentence%text)
end program
