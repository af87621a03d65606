package dev.plover.lc4.machine.jit;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.machine.interpreter.Interpreter;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the hidden class of one unit. It is unloaded when its {@link Translations} is dropped. */
final class Translator {
  private static final Logger LOGGER = LoggerFactory.getLogger(Translator.class);

  /** HotSpot never compiles a longer method, and a library cannot ask its host for JVM flags. */
  private static final int MAX_METHOD_BYTES = 7_999;

  private Translator() {}

  static Unit translate(
      Translations owner, Interpreter interpreter, Profile profile, int place, int maxSize) {
    String address = MemoryMap.hex(Place.pc(place));
    String name = Bytecode.UNIT + "_" + address;
    Region region = new Region(interpreter, profile, place, maxSize);
    // Frames and maxima are simple enough to state, which is far quicker than computing them.
    ClassWriter out = new ClassWriter(0);
    out.visit(V17, ACC_FINAL | ACC_SUPER, name, null, Bytecode.UNIT, null);
    writeConstants(out, name);
    writeConstructor(out);
    Bytecode code = new Bytecode(out.visitMethod(0, "run", Bytecode.RUN, null, null), name);
    List<BailPoint> bailPoints = new UnitWriter(region, code).write();
    int size = region.instructions().size();
    int bytes = code.finish();
    if (bytes > MAX_METHOD_BYTES) {
      return translate(owner, interpreter, profile, place, size * 3 / 4);
    }
    LOGGER.debug("Translated {} instructions from {} into {} bytes", size, address, bytes);
    try {
      return MethodHandles.lookup()
          .defineHiddenClassWithClassData(out.toByteArray(), owner, /* initialize= */ true)
          .lookupClass()
          .asSubclass(Unit.class)
          .getDeclaredConstructor(List.class)
          .newInstance(bailPoints);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot define the translation of " + address, e);
    }
  }

  /** Keeps the owner and its table in static final fields, which the JVM folds into the code. */
  private static void writeConstants(ClassWriter out, String name) {
    out.visitField(ACC_STATIC | ACC_FINAL, "OWNER", Bytecode.OWNER_TYPE, null, null);
    out.visitField(ACC_STATIC | ACC_FINAL, "UNITS", Bytecode.UNITS_TYPE, null, null);
    String handles = Type.getInternalName(MethodHandles.class);
    String lookup = Type.getDescriptor(MethodHandles.Lookup.class);
    String classData = "(" + lookup + "Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;";
    MethodVisitor init = out.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
    init.visitMethodInsn(INVOKESTATIC, handles, "lookup", "()" + lookup, false);
    init.visitLdcInsn("_");
    init.visitLdcInsn(Type.getType(Object.class));
    init.visitMethodInsn(INVOKESTATIC, handles, "classData", classData, false);
    init.visitTypeInsn(CHECKCAST, Bytecode.OWNER);
    init.visitInsn(DUP);
    init.visitFieldInsn(PUTSTATIC, name, "OWNER", Bytecode.OWNER_TYPE);
    init.visitFieldInsn(GETFIELD, Bytecode.OWNER, "units", Bytecode.UNITS_TYPE);
    init.visitFieldInsn(PUTSTATIC, name, "UNITS", Bytecode.UNITS_TYPE);
    init.visitInsn(RETURN);
    init.visitMaxs(3, 0);
  }

  private static void writeConstructor(ClassWriter out) {
    String descriptor = "(Ljava/util/List;)V";
    MethodVisitor constructor = out.visitMethod(0, "<init>", descriptor, null, null);
    constructor.visitVarInsn(ALOAD, 0);
    constructor.visitVarInsn(ALOAD, 1);
    constructor.visitMethodInsn(INVOKESPECIAL, Bytecode.UNIT, "<init>", descriptor, false);
    constructor.visitInsn(RETURN);
    constructor.visitMaxs(2, 2);
  }
}
