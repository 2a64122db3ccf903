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
  private static final String SWEEP = "BANRYE_SWEEP=";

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
      String[] variables = Arrays.copyOfRange(fields, argumentsEnd, fields.length);
      if (fields[fields.length - 1].startsWith(SWEEP)) return sweep(new File(fields[0]), fields[1], variables);
      return Run.perform(Loader.of(new File(fields[0]), fields[1]), fields[1], arguments, variables);
    } catch (ReflectiveOperationException | UnsupportedOperationException | LinkageError unsuited) {
      return "declined";
    }
  }

  /** locate/search/switched.hpp says what a sweep is. Java's is here, since only a Loader can start a program again. */
  private static String sweep(File folder, String mainClass, String[] variables)
      throws ReflectiveOperationException, IOException, InterruptedException {
    int last = variables.length - 1;
    try (OutputStream output = new FileOutputStream(System.getProperty("banrye.output"))) {
      for (String edit : variables[last].substring(SWEEP.length()).split(" ")) {
        if (edit.equals("-1")) break;
        variables[last] = "BANRYE_EDIT=".concat(edit);
        String reply = Run.perform(Loader.of(folder, mainClass), mainClass, new String[0], variables);
        output.write((reply.startsWith("0") ? "\n@banrye 0\n" : "\n@banrye 1\n").getBytes(StandardCharsets.UTF_8));
        if (reply.endsWith("last")) return "0 last";
      }
    }
    return "0";
  }
}
