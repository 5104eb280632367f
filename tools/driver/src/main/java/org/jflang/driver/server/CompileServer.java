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
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import jdk.net.ExtendedSocketOptions;
import org.jflang.driver.Driver;
import org.jflang.driver.host.Limits;

/**
 * Serves commands side by side. It leaves when it has been idle, when a newer build has removed its
 * socket, or when an interrupted job goes on computing: Java cannot end a thread safely.
 */
final class CompileServer {
  /** Waking this often shows the launchers that the server is not suspended. */
  private static final long TICK_MILLIS = 200;

  private final Driver driver = new Driver();
  private final Path socket;
  private final Duration idleLimit;
  private final Lanes lanes = new Lanes(Limits.THREADS);
  private final Set<LauncherSession> sessions = ConcurrentHashMap.newKeySet();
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
        if (selector.select(key -> {}, TICK_MILLIS) > 0) {
          admit(listener, user);
        }
      }
    }
    while (!sessions.isEmpty()) {
      Thread.sleep(TICK_MILLIS);
    }
  }

  /** Until a lane is free, callers wait in the socket's queue. */
  private void admit(ServerSocketChannel listener, UserPrincipal user)
      throws IOException, InterruptedException {
    int stuckCount = 0;
    for (LauncherSession session : sessions) {
      stuckCount += session.isStuck() ? 1 : 0;
    }
    Lanes.Lane lane = lanes.await(stuckCount, TICK_MILLIS).orElse(null);
    if (lane == null) {
      return;
    }
    SocketChannel client = listener.accept();
    if (client == null) {
      lanes.release(lane);
      return;
    }
    LauncherSession session =
        new LauncherSession(new ChannelInput(client), new ChannelOutput(client), lanes);
    sessions.add(session);
    try {
      lane.listener().execute(() -> serve(client, user, session, lane));
    } catch (OutOfMemoryError noThread) {
      // The launcher tries a process of its own, and names the limit.
      sessions.remove(session);
      lanes.discard();
      client.close();
    }
  }

  private boolean isIdle() {
    return sessions.isEmpty() && System.nanoTime() - lastActive > idleLimit.toNanos();
  }

  private Optional<Object> socketIdentity() {
    try {
      return Optional.of(Files.readAttributes(socket, BasicFileAttributes.class).fileKey());
    } catch (IOException removed) {
      return Optional.empty();
    }
  }

  private void serve(
      SocketChannel client, UserPrincipal user, LauncherSession session, Lanes.Lane lane) {
    boolean isLaneFit = true;
    try (client) {
      if (client.getOption(ExtendedSocketOptions.SO_PEERCRED).user().equals(user)
          && !session.serve(driver, lane.compiler())) {
        isLaneFit = false;
        hasRunawayJob = true;
      }
    } catch (IOException noRequest) {
      // `flang --server status` connects and hangs up.
    } catch (OutOfMemoryError noThread) {
      isLaneFit = false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      lastActive = System.nanoTime();
      sessions.remove(session);
      if (isLaneFit) {
        lanes.release(lane);
      } else {
        lanes.discard();
      }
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
