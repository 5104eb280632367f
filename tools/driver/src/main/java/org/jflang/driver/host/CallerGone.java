package org.jflang.driver.host;

import java.io.IOException;

/** The launcher has ended, so nobody waits for the job. */
public final class CallerGone extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public CallerGone(IOException cause) {
    super(cause);
  }
}
