package org.jflang.driver.job;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;

/** The host of one file among several: what it prints appears after that of all earlier files. */
final class OrderedHost implements Host {
  private final Host host;
  private final Schedule.Slot slot;
  private final Deque<Runnable> unprinted = new ArrayDeque<>();

  OrderedHost(Host host, Schedule.Slot slot) {
    this.host = host;
    this.slot = slot;
    slot.endWith(this::flush);
  }

  private void flush() {
    while (!unprinted.isEmpty()) {
      unprinted.remove().run();
    }
  }

  private void inTurn(Runnable printing) {
    unprinted.add(printing);
    if (slot.hasTurn()) {
      flush();
    }
  }

  /** A tool writes to the caller's streams itself. */
  private void awaitTurn() {
    slot.awaitTurn();
    flush();
  }

  @Override
  public void print(String text) {
    inTurn(() -> host.print(text));
  }

  @Override
  public void printError(String text) {
    inTurn(() -> host.printError(text));
  }

  @Override
  public void showProgress(String text) {
    host.showProgress(text);
  }

  @Override
  public String read(String file) {
    return host.read(file);
  }

  @Override
  public void write(String file, String content) {
    if (file.equals(FileNames.STREAM)) {
      print(content);
    } else {
      host.write(file, content);
    }
  }

  @Override
  public void remove(String file) {
    host.remove(file);
  }

  @Override
  public String temporary(String name) {
    return host.temporary(name);
  }

  @Override
  public boolean run(List<String> command, String input, String output) {
    awaitTurn();
    return host.run(command, input, output);
  }

  @Override
  public String capture(List<String> command, String input) {
    return host.capture(command, input);
  }

  @Override
  public String emit(String worker, List<String> options, String output, List<String> request) {
    return host.emit(worker, options, output, request);
  }
}
