package banrye;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import javax.tools.ToolProvider;

/** Runs or compiles one program after another in this JVM. judge/warm/runtimes.hpp has the protocol. */
public final class Server {
  public static void main(String[] paths) throws IOException, InterruptedException {
    try (DataInputStream requests = new DataInputStream(new BufferedInputStream(new FileInputStream(paths[0])));
        OutputStream replies = new FileOutputStream(paths[1])) {
      for (String reply = "ready"; ; reply = serve(read(requests))) {
        replies.write(reply.concat("\n").getBytes(StandardCharsets.UTF_8));
      }
    }
  }

  private static String[] read(DataInputStream requests) throws IOException {
    int size = 0;
    for (int digit = requests.read(); digit != '\n'; digit = requests.read()) {
      if (digit < 0) throw new EOFException();
      size = size * 10 + digit - '0';
    }
    byte[] bytes = new byte[size];
    requests.readFully(bytes);
    return new String(bytes, 0, size - 1, StandardCharsets.UTF_8).split("\0", -1);
  }

  private static String serve(String[] fields) throws IOException, InterruptedException {
    int argumentsEnd = 3 + Integer.parseInt(fields[2]);
    String[] arguments = Arrays.copyOfRange(fields, 3, argumentsEnd);
    if (fields[0].isEmpty()) {
      return Integer.toString(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
    }
    try {
      Loader loader = Loader.of(new File(fields[0]), fields[1]);
      return Run.perform(loader, fields[1], arguments, Arrays.copyOfRange(fields, argumentsEnd, fields.length));
    } catch (ReflectiveOperationException | UnsupportedOperationException | LinkageError unsuited) {
      return "declined";
    }
  }
}
