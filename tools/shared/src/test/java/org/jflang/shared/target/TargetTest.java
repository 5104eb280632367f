package org.jflang.shared.target;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class TargetTest {
  @Test
  void triplesNameTargetsWhateverTheVendor() {
    for (Target target : Target.values()) {
      assertEquals(Optional.of(target), Target.parse(target.triple()));
    }
    assertEquals(Optional.of(Target.X86_64_LINUX), Target.parse("x86_64-pc-linux-gnu"));
    assertEquals(Optional.of(Target.I386_LINUX), Target.parse("i686-linux-gnu"));
    assertEquals(Optional.of(Target.POWERPC64LE_LINUX), Target.parse("ppc64le-linux-gnu"));
  }

  @Test
  void otherConventionsAreRefused() {
    assertEquals(Optional.empty(), Target.parse("x86_64-linux-gnux32"));
    assertEquals(Optional.empty(), Target.parse("x86_64-w64-windows-gnu"));
    assertEquals(Optional.empty(), Target.parse("arm64-apple-darwin"));
    assertEquals(Optional.empty(), Target.parse(""));
  }

  @Test
  void extendedRealsArePadded() {
    assertEquals(16, Target.X86_64_LINUX.realBytes(10));
    assertEquals(12, Target.I386_LINUX.realBytes(10));
    assertEquals(4, Target.I386_LINUX.realAlignment(8));
  }
}
