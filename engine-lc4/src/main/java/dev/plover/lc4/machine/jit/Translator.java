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

/** Makes the hidden class of one unit. It is unloaded when its {@link Dispatcher} is dropped. */
final class Translator {
  private static final Logger LOGGER = LoggerFactory.getLogger(Translator.class);

  /** HotSpot never compiles a longer method, and a library cannot ask its host for JVM flags. */
  private static final int MAX_METHOD_BYTES = 7_999;

  private Translator() {}

  static Unit translate(
      Dispatcher dispatcher, Interpreter interpreter, BlockProfile profile, int point, int maxSize)
      throws ReflectiveOperationException {
    String address = MemoryMap.hex(ProgramPoint.pc(point));
    String name = MethodEmitter.UNIT + "_" + address;
    UnitGraph graph = new UnitGraph(interpreter, profile, point, maxSize);
    // Frames and maxima are simple enough to state, which is far quicker than computing them.
    ClassWriter out = new ClassWriter(0);
    out.visit(V17, ACC_FINAL | ACC_SUPER, name, null, MethodEmitter.UNIT, null);
    writeConstants(out, name);
    writeConstructor(out);
    MethodEmitter code =
        new MethodEmitter(out.visitMethod(0, "run", MethodEmitter.RUN, null, null), name);
    List<BailoutPoint> bailoutPoints = new UnitEmitter(graph, code).write();
    int size = graph.instructions().size();
    int bytes = code.finish();
    if (bytes > MAX_METHOD_BYTES) {
      return translate(dispatcher, interpreter, profile, point, size * 3 / 4);
    }
    LOGGER.debug("Translated {} instructions from {} into {} bytes", size, address, bytes);
    return MethodHandles.lookup()
        .defineHiddenClassWithClassData(out.toByteArray(), dispatcher, /* initialize= */ true)
        .lookupClass()
        .asSubclass(Unit.class)
        .getDeclaredConstructor(List.class)
        .newInstance(bailoutPoints);
  }

  /**
   * Keeps the dispatcher and its table in static final fields, which the JVM folds into the code.
   */
  private static void writeConstants(ClassWriter out, String name) {
    out.visitField(ACC_STATIC | ACC_FINAL, "DISPATCHER", MethodEmitter.DISPATCHER_TYPE, null, null);
    out.visitField(ACC_STATIC | ACC_FINAL, "UNITS", MethodEmitter.UNITS_TYPE, null, null);
    String handles = Type.getInternalName(MethodHandles.class);
    String lookup = Type.getDescriptor(MethodHandles.Lookup.class);
    String classData = "(" + lookup + "Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;";
    MethodVisitor init = out.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
    init.visitMethodInsn(INVOKESTATIC, handles, "lookup", "()" + lookup, false);
    init.visitLdcInsn("_");
    init.visitLdcInsn(Type.getType(Object.class));
    init.visitMethodInsn(INVOKESTATIC, handles, "classData", classData, false);
    init.visitTypeInsn(CHECKCAST, MethodEmitter.DISPATCHER);
    init.visitInsn(DUP);
    init.visitFieldInsn(PUTSTATIC, name, "DISPATCHER", MethodEmitter.DISPATCHER_TYPE);
    init.visitFieldInsn(GETFIELD, MethodEmitter.DISPATCHER, "units", MethodEmitter.UNITS_TYPE);
    init.visitFieldInsn(PUTSTATIC, name, "UNITS", MethodEmitter.UNITS_TYPE);
    init.visitInsn(RETURN);
    init.visitMaxs(3, 0);
  }

  private static void writeConstructor(ClassWriter out) {
    String descriptor = "(Ljava/util/List;)V";
    MethodVisitor constructor = out.visitMethod(0, "<init>", descriptor, null, null);
    constructor.visitVarInsn(ALOAD, 0);
    constructor.visitVarInsn(ALOAD, 1);
    constructor.visitMethodInsn(INVOKESPECIAL, MethodEmitter.UNIT, "<init>", descriptor, false);
    constructor.visitInsn(RETURN);
    constructor.visitMaxs(2, 2);
  }
}
