package banrye;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** What a process would be to one run. The public members stand in for the JDK's: see ClassFile. */
public final class Run {
  public static FileDescriptor in;
  public static FileDescriptor out;
  public static FileDescriptor err;

  private static final ThreadGroup THREADS = new ThreadGroup("main");
  private static final int UNWINDING_MILLISECONDS = 50;
  private static Closeable[] streams;
  private static Map<String, String> environment;
  private static volatile boolean exited;
  private static volatile int status;

  public static String getenv(String name) {
    return environment.get(name);
  }

  public static Map<String, String> getenv() {
    return Collections.unmodifiableMap(environment);
  }

  /** The streams close first, so what `catch` and `finally` print on the way out is not seen. */
  public static void exit(int code) {
    end(code);
    throw new Error("exit");
  }

  static String perform(Loader loader, String mainClass, String[] arguments, String[] variables)
      throws ReflectiveOperationException, IOException, InterruptedException {
    Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
    if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
      throw new UnsupportedOperationException();
    }
    main.setAccessible(true);
    begin(variables);
    Thread first = new Thread(THREADS, "main") {
      @Override
      public void run() {
        call(loader, main, arguments);
      }
    };
    first.setContextClassLoader(loader);
    first.start();
    for (Thread alive = first; alive != null && !exited; alive = threadThatKeepsItAlive()) alive.join(10);
    end(status);
    for (Thread thread : threads()) thread.join(UNWINDING_MILLISECONDS);
    loader.clear();
    return Integer.toString(status & 0xff).concat(THREADS.activeCount() == 0 ? "" : " last");
  }

  private static void call(Loader loader, Method main, String[] arguments) {
    try {
      loader.initialise();
      main.invoke(null, (Object) arguments);
    } catch (Throwable thrown) {
      synchronized (Run.class) {
        if (!exited) status = 1;
      }
      Thread thread = Thread.currentThread();
      Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
      thread.getUncaughtExceptionHandler().uncaughtException(thread, cause);
    }
  }

  /** The streams are opened anew, so a program may close them. They are buffered as the JDK's are. */
  private static void begin(String[] variables) throws IOException {
    FileInputStream input = new FileInputStream(System.getProperty("banrye.input"));
    FileOutputStream output = new FileOutputStream(System.getProperty("banrye.output"));
    FileOutputStream errors = new FileOutputStream(System.getProperty("banrye.errors"));
    streams = new Closeable[] {input, output, errors};
    in = input.getFD();
    out = output.getFD();
    err = errors.getFD();
    System.setIn(new BufferedInputStream(input));
    System.setOut(new PrintStream(new BufferedOutputStream(output, 128), true));
    System.setErr(new PrintStream(new BufferedOutputStream(errors, 128), true));
    environment = new HashMap<>(System.getenv());
    for (String variable : variables) {
      int equals = variable.indexOf('=');
      environment.put(variable.substring(0, equals), variable.substring(equals + 1));
    }
    status = 0;
    exited = false;
  }

  private static synchronized void end(int code) {
    if (exited) return;
    status = code;
    try {
      for (Closeable stream : streams) stream.close();
    } catch (IOException unexpected) {
      Runtime.getRuntime().halt(1);
    }
    exited = true;
  }

  private static Thread[] threads() {
    for (int room = 8; ; room *= 2) {
      Thread[] threads = new Thread[room];
      int count = THREADS.enumerate(threads);
      if (count < room) return Arrays.copyOf(threads, count);
    }
  }

  private static Thread threadThatKeepsItAlive() {
    for (Thread thread : threads()) {
      if (!thread.isDaemon()) return thread;
    }
    return null;
  }
}
