// Follows the watched copy of a Java program, and writes the log that recording.hpp describes.
// Names are spelt in full, since the learner may have a List or a Map of their own.
final class BanryeProbe {
  private static final int MOST_IDS = 1 << 16;
  private static final int DEEPEST = 6;
  private static final int STOPPED = 77;
  private static final int MOST_LOG_BYTES = 8 << 20;

  private static final String[] SETTINGS = System.getenv("BANRYE_WATCH").split(" ");
  private static final long SIDE = setting(0), LENGTH = setting(1), VISITS = setting(2);
  private static final long LAST_TICK = setting(3), FROM = setting(4), TO = setting(5);

  private static final long[] visited = new long[MOST_IDS], lineRanAt = new long[MOST_IDS];
  private static final Object[] values = new Object[MOST_IDS];
  private static final String[] names = new String[MOST_IDS], texts = new String[MOST_IDS];
  private static final java.util.Map<Class<?>, java.lang.reflect.Field[]> fields = new java.util.HashMap<>();
  private static final StringBuilder linesRun = new StringBuilder(), text = new StringBuilder();
  private static long tick, lastSnapshot, logged;
  private static int variables;
  // A row was too long, so this is a board with room to spare.
  private static boolean wide;

  static {
    for (int index = 6; index < SETTINGS.length; index++) visited[(int) setting(index)] = VISITS;
  }

  private static long setting(int index) {
    return Long.parseLong(SETTINGS[index]);
  }

  static void hold(int id, String name, Object value) {
    if (value instanceof AutoCloseable || value instanceof StringBuilder) return;
    names[id] = name;
    values[id] = value;
    if (id >= variables) variables = id + 1;
  }

  static void at(int site, int line) {
    if (lineRanAt[line] <= lastSnapshot) linesRun.append(' ').append(line);
    lineRanAt[line] = ++tick;
    if (tick > LAST_TICK || logged > MOST_LOG_BYTES) System.exit(STOPPED);
    if (visited[site]++ < VISITS || (tick >= FROM && tick <= TO)) snapshot(site, line);
  }

  private static void snapshot(int site, int line) {
    StringBuilder log = new StringBuilder();
    for (int id = 0; id < variables; id++) {
      if (values[id] == null) continue;
      text.setLength(0);
      wide = false;
      try {
        write(values[id], 0, 0);
      } catch (ReflectiveOperationException | RuntimeException inMidChange) {
        continue;
      }
      if (texts[id] != null && texts[id].contentEquals(text)) continue;
      texts[id] = text.toString();
      log.append("\n\1v ").append(names[id]).append(' ').append(texts[id]);
    }
    log.append("\n\1@ ").append(site).append(' ').append(tick).append(' ').append(line).append(linesRun);
    byte[] bytes = log.append('\n').toString().getBytes(java.nio.charset.StandardCharsets.UTF_8);
    System.err.write(bytes, 0, bytes.length);
    System.err.flush();
    logged += bytes.length;
    linesRun.setLength(0);
    lastSnapshot = tick;
  }

  private static boolean hasRoom(int index, int lists) {
    if (index < ((lists == 0 ? wide : lists == 1) ? SIDE : LENGTH)) return true;
    wide |= lists == 1;
    return false;
  }

  private static void write(Object value, int depth, int lists) throws ReflectiveOperationException {
    if (value instanceof String) {
      value = ((String) value).length() == 1 ? ((String) value).charAt(0) : ((String) value).toCharArray();
    }
    if (value instanceof java.util.Map) value = ((java.util.Map<?, ?>) value).entrySet();
    if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
    if (value instanceof java.util.Map.Entry) {
      java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
      value = new Object[] {entry.getKey(), entry.getValue()};
    }
    if (value == null || depth > DEEPEST) {
      text.append('_');
    } else if (value instanceof Number) {
      text.append(((Number) value).longValue());
    } else if (value instanceof Boolean) {
      text.append((Boolean) value ? 1 : 0);
    } else if (value instanceof Character) {
      char letter = (Character) value;
      text.append(letter >= '0' && letter <= '9' ? letter - '0' : (int) letter);
    } else if (value instanceof Enum) {
      text.append(((Enum<?>) value).ordinal());
    } else if (value.getClass().isArray()) {
      writeArray(value, depth, lists);
    } else {
      text.append('{');
      for (java.lang.reflect.Field field : fieldsOf(value.getClass())) {
        text.append(field.getName()).append(':');
        write(field.get(value), depth + 1, lists);
      }
      text.append('}');
    }
    text.append(',');
  }

  private static void writeArray(Object array, int depth, int lists) throws ReflectiveOperationException {
    text.append('[');
    int length = java.lang.reflect.Array.getLength(array);
    for (int index = 0; index < length && hasRoom(index, lists); index++) {
      if (array instanceof int[]) {
        text.append(((int[]) array)[index]).append(',');
      } else {
        write(java.lang.reflect.Array.get(array, index), depth + 1, lists + 1);
      }
    }
    text.append(']');
  }

  // All of a learner's class, and the public ones of others, such as java.awt.Point.
  private static java.lang.reflect.Field[] fieldsOf(Class<?> type) {
    if (!fields.containsKey(type)) {
      boolean own = type.getClassLoader() == BanryeProbe.class.getClassLoader();
      java.util.List<java.lang.reflect.Field> kept = new java.util.ArrayList<>();
      if (own) kept.addAll(java.util.Arrays.asList(fieldsOf(type.getSuperclass())));
      for (java.lang.reflect.Field field : own ? type.getDeclaredFields() : type.getFields()) {
        if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
        if (own) field.setAccessible(true);
        kept.add(field);
      }
      fields.put(type, kept.toArray(new java.lang.reflect.Field[0]));
    }
    return fields.get(type);
  }
}
