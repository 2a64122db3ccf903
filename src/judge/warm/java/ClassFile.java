package banrye;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One class of a program (JVM specification, chapter 4). Its references to what belongs to the whole process
 * are pointed at Run. No bytecode changes.
 */
final class ClassFile {
  /** As long as the name that it replaces. */
  static final String OPEN_INITIALISER = "$clinit$";

  private static final List<String> REDIRECTED = Arrays.asList(
      "java/lang/System.exit", "java/lang/System.getenv",
      "java/io/FileDescriptor.in", "java/io/FileDescriptor.out", "java/io/FileDescriptor.err");
  /** Members of the JDK that outlast a run, or would show it that it is not in a JVM of its own. */
  private static final List<String> UNSUITED = Arrays.asList(
      "activeCount", "addShutdownHook", "clearProperty", "exec", "exit", "getProperties", "getSystemClassLoader",
      "getThreadGroup", "halt", "inheritIO", "setDefault", "setDefaultUncaughtExceptionHandler", "setProperties",
      "setProperty", "setSecurityManager");

  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int FIELD = 9;
  private static final int INTERFACE_METHOD = 11;
  /** The bytes that follow each tag; for UTF8, those before the text. */
  private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
  private static final int POOL_COUNT_AT = 8;
  private static final int ENUM = 0x4000;

  /** The classes whose members it uses. */
  final Set<String> owners = new HashSet<>();
  boolean readsInput;

  private final ByteBuffer file;
  /** Where each constant's contents begin, just after its tag. */
  private final int[] places;
  private int poolEnd = POOL_COUNT_AT + 2;
  private int initialiserName;
  /** Where the flags of each static field are, but for constants. */
  private final List<Integer> variables = new ArrayList<>();

  /** Throws UnsupportedOperationException for a class that needs a JVM of its own. */
  ClassFile(byte[] bytes) {
    file = ByteBuffer.wrap(bytes);
    places = new int[file.getChar(POOL_COUNT_AT)];
    if (places.length + 2 > Character.MAX_VALUE) throw new UnsupportedOperationException();
    for (int index = 1; index < places.length; ++index) {
      int tag = file.get(poolEnd);
      places[index] = ++poolEnd;
      poolEnd += SIZES[tag] + (tag == UTF8 ? file.getChar(poolEnd) : 0);
      if (tag == UTF8 && text(index).equals("<clinit>")) initialiserName = index;
      if (tag == LONG || tag == DOUBLE) ++index;
    }
    for (int place : places) {
      if (place > 0 && file.get(place - 1) >= FIELD && file.get(place - 1) <= INTERFACE_METHOD) redirect(place);
    }
    file.putChar(POOL_COUNT_AT, (char) (places.length + 2));
    findVariables();
  }

  boolean hasInitialiser() {
    return initialiserName > 0;
  }

  boolean hasState() {
    return hasInitialiser() || !variables.isEmpty();
  }

  /** The JVM and the JDK count on the fields of these to stay as they are. */
  boolean isInterfaceOrEnum() {
    return (file.getChar(poolEnd) & (Modifier.INTERFACE | ENUM)) != 0;
  }

  /** Makes it an ordinary method, and the fields that it sets ordinary variables. */
  void openInitialiser() {
    byte[] name = OPEN_INITIALISER.getBytes(StandardCharsets.UTF_8);
    if (hasInitialiser()) System.arraycopy(name, 0, file.array(), places[initialiserName] + 2, name.length);
    for (int flagsAt : variables) file.putChar(flagsAt, (char) (file.getChar(flagsAt) & ~Modifier.FINAL));
  }

  /** With the two constants that name Run. */
  byte[] bytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream patched = new DataOutputStream(bytes);
    patched.write(file.array(), 0, poolEnd);
    patched.writeByte(UTF8);
    patched.writeUTF(Run.class.getName().replace('.', '/'));
    patched.writeByte(CLASS);
    patched.writeShort(places.length);
    patched.write(file.array(), poolEnd, file.capacity() - poolEnd);
    return bytes.toByteArray();
  }

  /** The fields follow the class's flags, its name, its parent and its interfaces. */
  private void findVariables() {
    int at = poolEnd + 10 + 2 * file.getChar(poolEnd + 6);
    for (int fields = file.getChar(at - 2); fields > 0; --fields) {
      int flagsAt = at;
      boolean isVariable = Modifier.isStatic(file.getChar(flagsAt));
      at += 8;
      for (int attributes = file.getChar(at - 2); attributes > 0; --attributes) {
        isVariable &= !text(file.getChar(at)).equals("ConstantValue");
        at += 6 + file.getInt(at + 2);
      }
      if (isVariable) variables.add(flagsAt);
    }
  }

  private void redirect(int reference) {
    String owner = nameAt(reference);
    String member = nameAt(reference + 2);
    owners.add(owner.replace('/', '.'));
    readsInput |= owner.startsWith("java/") && member.equals("in");
    if (REDIRECTED.contains(owner.concat(".").concat(member))) {
      file.putChar(reference, (char) (places.length + 1));
    } else if (owner.startsWith("java/") && UNSUITED.contains(member)) {
      throw new UnsupportedOperationException();
    }
  }

  /** A Class constant and a NameAndType constant both begin with the index of their name. */
  private String nameAt(int place) {
    return text(file.getChar(places[file.getChar(place)]));
  }

  private String text(int index) {
    return new String(file.array(), places[index] + 2, file.getChar(places[index]), StandardCharsets.UTF_8);
  }
}
