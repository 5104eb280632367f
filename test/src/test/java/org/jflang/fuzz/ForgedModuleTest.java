package org.jflang.fuzz;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Module files whose hash is right, and whose rows make no sense. */
class ForgedModuleTest {
  private static final String SOURCE =
      """
      ! jflang a.f90
      module m
        type node
          integer :: id
          type(node), pointer :: next
          class(*), allocatable :: payload
        end type
      end module
      """;

  @ParameterizedTest
  @CsvSource({
    "flags=POINTER, flags=PARENT",
    "kindParameter=4, kindParameter=3",
    "flags=ALLOCATABLE, flags=TARGET"
  })
  void isRefused(String sound, String forged) throws IOException, NoSuchAlgorithmException {
    ModuleSubject subject = new ModuleSubject(List.of(SOURCE));
    String file = subject.seeds().get(0);
    assertTrue(subject.read(file).accepted());
    assertNotEquals(file, file.replace(sound, forged));
    assertFalse(subject.read(file.replace(sound, forged)).accepted());
  }
}
