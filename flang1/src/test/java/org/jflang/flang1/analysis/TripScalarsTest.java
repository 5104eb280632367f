package org.jflang.flang1.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TripScalarsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      t = a(i); a(i) = t*t                                     | true  | true
      a(i) = t; t = i                                          | false | true
      t = t + a(i)                                             | false | true
      if (i > 4) t = 1; a(i) = t                               | false | false
      if (i > 4) then; t = 1; a(i) = t; end if                 | true  | false
      if (i > 4) then; t = 1; else; t = 2; end if; a(i) = t    | true  | true
      do j = 1, i - 1; t = j; end do; a(i) = t                 | false | false
      t = 0; do j = 1, i; t = t + j; end do; a(i) = t          | true  | true
      if (i > 4) goto 1; t = 1; 1 a(i) = t                     | false | false
      if (i > 4) cycle; t = 1; a(i) = t                        | true  | false
      """)
  void followsOneTrip(String trip, boolean isPrivate, boolean isAlwaysAssigned) {
    Analyzed source = Analyzed.loopForm("a", "real a(9); do i = 1, 9;" + trip + "; end do");
    TripScalars scalars = source.analyses.scalarsOf(source.loop("do i = 1, 9"));
    assertEquals(isPrivate, scalars.isPrivate(source.variable("t")));
    assertEquals(isAlwaysAssigned, scalars.isAlwaysAssigned(source.variable("t")));
  }
}
