package org.jflang.flang1.intrinsics;

/** The IOSTAT values that IS_IOSTAT_END and IS_IOSTAT_EOR look for. */
public final class IoStatus {
  public static final int END = -1;
  public static final int END_OF_RECORD = -2;

  private IoStatus() {}
}
