package org.jflang.driver.server;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jflang.shared.text.ByteStrings;

/** The wire form of a message, a list of byte strings; see the launcher's {@code message.h}. */
final class Messages {
  private Messages() {}

  static List<String> read(DataInputStream in) throws IOException {
    List<String> fields = new ArrayList<>();
    for (int count = in.readInt(); count > 0; count--) {
      int length = in.readInt();
      byte[] bytes = in.readNBytes(Math.max(0, length));
      if (bytes.length != length) {
        throw new EOFException("the message is cut short");
      }
      fields.add(ByteStrings.of(bytes));
    }
    return fields;
  }

  static byte[] encode(List<String> fields) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(fields.size());
    for (String field : fields) {
      out.writeInt(field.length());
      out.write(ByteStrings.bytes(field));
    }
    return bytes.toByteArray();
  }
}
