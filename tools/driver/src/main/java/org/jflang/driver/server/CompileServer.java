package org.jflang.driver.server;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.UserPrincipal;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import jdk.net.ExtendedSocketOptions;
import org.jflang.driver.Driver;

/**
 * Serves commands side by side. It leaves when it has been idle, when a newer build has removed its
 * socket, or when an interrupted job goes on computing: Java cannot end a thread safely.
 */
final class CompileServer {
  private static final long TICK_MILLIS = 1000;

  private final Driver driver = new Driver();
  private final Path socket;
  private final Duration idleLimit;
  private final AtomicInteger activeSessions = new AtomicInteger();
  private volatile long lastActive = System.nanoTime();
  private volatile boolean hasRunawayJob;

  CompileServer(Path socket, Duration idleLimit) {
    this.socket = socket;
    this.idleLimit = idleLimit;
  }

  void run(ServerSocketChannel listener) throws IOException, InterruptedException {
    UserPrincipal user = Files.getOwner(socket);
    Optional<Object> identity = socketIdentity();
    try (listener;
        Selector selector = Selector.open()) {
      listener.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
      while (socketIdentity().equals(identity)) {
        if (hasRunawayJob || isIdle()) {
          Files.deleteIfExists(socket);
          break;
        }
        selector.select(key -> {}, TICK_MILLIS);
        SocketChannel client = listener.accept();
        if (client != null) {
          activeSessions.incrementAndGet();
          new Thread(() -> serve(client, user), "session").start();
        }
      }
    }
    while (activeSessions.get() > 0) {
      Thread.sleep(TICK_MILLIS);
    }
  }

  private boolean isIdle() {
    return activeSessions.get() == 0 && System.nanoTime() - lastActive > idleLimit.toNanos();
  }

  private Optional<Object> socketIdentity() {
    try {
      return Optional.of(Files.readAttributes(socket, BasicFileAttributes.class).fileKey());
    } catch (IOException removed) {
      return Optional.empty();
    }
  }

  private void serve(SocketChannel client, UserPrincipal user) {
    try (client) {
      if (client.getOption(ExtendedSocketOptions.SO_PEERCRED).user().equals(user)
          && !new LauncherSession(new ChannelInput(client), new ChannelOutput(client))
              .serve(driver)) {
        hasRunawayJob = true;
      }
    } catch (IOException noRequest) {
      // `flang --server status` connects and hangs up.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      lastActive = System.nanoTime();
      activeSessions.decrementAndGet();
    }
  }

  /** In Java 17 the streams of {@code Channels} cannot read and write at the same time. */
  private static final class ChannelInput extends InputStream {
    private final SocketChannel channel;

    ChannelInput(SocketChannel channel) {
      this.channel = channel;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      return channel.read(ByteBuffer.wrap(bytes, offset, length));
    }
  }

  private static final class ChannelOutput extends OutputStream {
    private final SocketChannel channel;

    ChannelOutput(SocketChannel channel) {
      this.channel = channel;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      ByteBuffer buffer = ByteBuffer.wrap(bytes, offset, length);
      while (buffer.hasRemaining()) {
        channel.write(buffer);
      }
    }
  }
}
