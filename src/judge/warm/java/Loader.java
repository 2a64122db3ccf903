package banrye;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives each run of a program new static state. Where it can, it keeps the classes, and with them their
 * compiled code: it clears their static fields and runs their initialisers again. Other programs are loaded anew.
 */
final class Loader extends ClassLoader {
  private static final int MOST_KEPT = 16;
  private static final Map<File, Loader> KEPT = new HashMap<>();

  private final Map<String, byte[]> classes;
  private final boolean restarts;
  /** The main class's comes last. */
  private final List<Method> initialisers = new ArrayList<>();
  private final Map<Field, Object> blanks = new HashMap<>();

  private Loader(Map<String, byte[]> classes, boolean restarts) {
    super(ClassLoader.getSystemClassLoader().getParent());
    this.classes = classes;
    this.restarts = restarts;
  }

  /** Throws UnsupportedOperationException for a program that needs a JVM of its own. */
  static Loader of(File folder, String mainClass) throws IOException, ClassNotFoundException {
    if (KEPT.size() > MOST_KEPT) KEPT.clear();
    if (!KEPT.containsKey(folder)) KEPT.put(folder, read(folder, mainClass));
    Loader kept = KEPT.get(folder);
    return kept.restarts ? kept : new Loader(kept.classes, false);
  }

  void initialise() throws IllegalAccessException {
    try {
      for (Method initialiser : initialisers) initialiser.invoke(null);
    } catch (InvocationTargetException thrown) {
      Throwable cause = thrown.getCause();
      throw cause instanceof Error ? (Error) cause : new ExceptionInInitializerError(cause);
    }
  }

  void clear() throws IllegalAccessException {
    for (Map.Entry<Field, Object> blank : blanks.entrySet()) blank.getKey().set(null, blank.getValue());
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.equals(Run.class.getName())) return Run.class;
    byte[] bytes = classes.get(name);
    if (bytes == null) throw new ClassNotFoundException(name);
    return defineClass(name, bytes, 0, bytes.length);
  }

  private static Loader read(File folder, String mainClass) throws IOException, ClassNotFoundException {
    Map<String, ClassFile> files = new HashMap<>();
    addClasses(files, folder, "");
    boolean restarts = true;
    for (String name : files.keySet()) {
      ClassFile file = files.get(name);
      if (file.hasInitialiser() && (file.isInterfaceOrEnum() || !(name.equals(mainClass) || standsAlone(file, files)))) {
        restarts = false;
      }
    }
    Loader loader = new Loader(new HashMap<>(), restarts);
    for (String name : files.keySet()) {
      if (restarts) files.get(name).openInitialiser();
      loader.classes.put(name, files.get(name).bytes());
    }
    if (!restarts) return loader;
    for (String name : files.keySet()) loader.addStatics(loader.loadClass(name), name.equals(mainClass));
    return loader;
  }

  /** Whether its initialiser does the same before the program's first statement as on the class's first use. */
  private static boolean standsAlone(ClassFile file, Map<String, ClassFile> files) {
    List<ClassFile> reached = new ArrayList<>(Collections.singleton(file));
    for (int next = 0; next < reached.size(); ++next) {
      if (reached.get(next).readsInput || (next > 0 && reached.get(next).hasState())) return false;
      for (String owner : reached.get(next).owners) {
        if (files.containsKey(owner) && !reached.contains(files.get(owner))) reached.add(files.get(owner));
      }
    }
    return true;
  }

  private static void addClasses(Map<String, ClassFile> files, File folder, String prefix) throws IOException {
    for (File file : folder.listFiles()) {
      String name = prefix.concat(file.getName());
      if (file.isDirectory()) {
        addClasses(files, file, name.concat("."));
      } else if (name.endsWith(".class")) {
        files.put(name.substring(0, name.lastIndexOf('.')), new ClassFile(Files.readAllBytes(file.toPath())));
      }
    }
  }

  private void addStatics(Class<?> type, boolean isMain) {
    for (Field field : type.getDeclaredFields()) {
      if ((field.getModifiers() & (Modifier.STATIC | Modifier.FINAL)) != Modifier.STATIC) continue;
      field.setAccessible(true);
      blanks.put(field, Array.get(Array.newInstance(field.getType(), 1), 0));
    }
    for (Method method : type.getDeclaredMethods()) {
      if (!method.getName().equals(ClassFile.OPEN_INITIALISER)) continue;
      method.setAccessible(true);
      initialisers.add(isMain ? initialisers.size() : 0, method);
    }
  }
}
