package dev.winnow.translate.facts;

import dev.winnow.runtime.Contract;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.StartState;
import dev.winnow.translate.world.StaticImage;
import dev.winnow.translate.world.StaticObject;
import dev.winnow.translate.world.StaticValue;
import dev.winnow.translate.world.Usage;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The memory that one initializer may use during translation. Any other access throws {@link GiveUp}. */
final class Sandbox {
    /** The collector scans static data in every collection, so large tables are better off in the heap. */
    private static final int MAX_BYTES = 32 * 1024;

    private final World world;
    private final Usage usage;
    private final StartState state;
    private final Preinitializer others;
    private final JavaType owner;
    private final StaticImage image;
    private final Map<Field, StaticValue> statics = new LinkedHashMap<>();

    /** The arrays behind the {@code values()} of other enums, which only ever get cloned. */
    private final Set<Object> enumValues = new HashSet<>();

    private long bytes;

    Sandbox(World world, Usage usage, StartState state, Preinitializer others, JavaType owner) {
        this.world = world;
        this.usage = usage;
        this.state = state;
        this.others = others;
        this.owner = owner;
        image = new StaticImage(owner);
    }

    void initialize(JavaType type) {
        GiveUp.unless(others.prepare(type, owner));
    }

    StaticObject create(JavaType type) {
        GiveUp.unless(world.finalizer(type) == null && type != world.string());
        int size = world.layout(type.info()).size();
        charge(size);
        return new StaticObject(image, type, size);
    }

    StaticObject createArray(JavaType type, int length) {
        GiveUp.unless(length >= 0);
        charge(Contract.ARRAY_ELEMENTS_AT
                + (long) length * Field.sizeOf(type.name().charAt(1)));
        return StaticObject.array(image, type, length);
    }

    StaticObject copy(@Nullable Object reference) {
        StaticObject array = enumValues.contains(reference) ? object(reference) : own(reference);
        charge(8L * array.wordCount());
        return array.copyOfArray(image);
    }

    private void charge(long size) {
        bytes += size;
        GiveUp.unless(bytes <= MAX_BYTES);
    }

    StaticValue readStatic(Field field) {
        if (field.owner() == owner) {
            return statics.getOrDefault(field, state.valueOf(field));
        }
        GiveUp.unless(usage.isStableOnceInitialized(field));
        Object reference = state.valueOf(field).reference();
        if (reference != null
                && field.info().has(Opcodes.ACC_SYNTHETIC)
                && field.owner().info().has(Opcodes.ACC_ENUM)) {
            enumValues.add(reference);
        }
        return state.valueOf(field);
    }

    void writeStatic(Field field, StaticValue value) {
        GiveUp.unless(field.owner() == owner);
        statics.put(field, value);
    }

    StaticValue readField(@Nullable Object reference, Field field) {
        return read(usage.isImmutable(field) ? object(reference) : own(reference), field.offset(), field.storage());
    }

    void writeField(@Nullable Object reference, Field field, StaticValue value) {
        write(own(reference), field.offset(), field.storage(), value);
    }

    StaticValue readElement(@Nullable Object array, int index, char element) {
        return read(own(array), Contract.ARRAY_ELEMENTS_AT + index * Field.sizeOf(element), element);
    }

    void writeElement(@Nullable Object array, int index, char element, StaticValue value) {
        write(own(array), Contract.ARRAY_ELEMENTS_AT + index * Field.sizeOf(element), element, value);
    }

    private static StaticValue read(StaticObject object, int offset, char storage) {
        return storage == 'L'
                ? new StaticValue(0, object.reference(offset))
                : new StaticValue(object.bits(offset, storage), null);
    }

    private static void write(StaticObject object, int offset, char storage, StaticValue value) {
        if (storage == 'L') {
            object.setReference(offset, value.reference());
        } else {
            object.setBits(offset, storage, value.bits());
        }
    }

    static StaticObject object(@Nullable Object reference) {
        if (reference instanceof StaticObject object) {
            return object;
        }
        throw new GiveUp();
    }

    /** An object that this initializer has made, which nothing else can have seen. */
    StaticObject own(@Nullable Object reference) {
        StaticObject object = object(reference);
        GiveUp.unless(object.image() == image);
        return object;
    }

    /** Adds the results to the start state, and places their objects. False, with no effect, if that could leak. */
    boolean commit() {
        List<StaticObject> left = objectsLeft();
        Set<StaticObject> permanent = permanentObjects();
        boolean isWatched = usage.watchesObjects() && !owner.info().isOfPlatform();
        for (StaticObject object : left) {
            if (!permanent.contains(object) && (isWatched || canComeToHoldObjects(object))) {
                return false;
            }
        }
        state.values().putAll(statics);
        left.forEach(image::place);
        return true;
    }

    private List<StaticObject> objectsLeft() {
        Reached reached = new Reached();
        statics.values().forEach(value -> reached.add(value.reference()));
        for (int next = 0; next < reached.inOrder.size(); next++) {
            StaticObject object = reached.inOrder.get(next);
            for (int word = 0; word < object.wordCount(); word++) {
                reached.add(object.reference(8 * word));
            }
        }
        return reached.inOrder;
    }

    /** The objects that the program cannot let go of, since only fields that keep their values lead to them. */
    private Set<StaticObject> permanentObjects() {
        Reached reached = new Reached();
        statics.forEach((field, value) -> reached.add(usage.isStableOnceInitialized(field) ? value.reference() : null));
        for (int next = 0; next < reached.inOrder.size(); next++) {
            StaticObject object = reached.inOrder.get(next);
            for (Field field : fieldsOf(object)) {
                reached.add(
                        field.storage() == 'L' && usage.isImmutable(field) ? object.reference(field.offset()) : null);
            }
        }
        return reached.all;
    }

    /**
     * Static data is never collected, and so neither is what it refers to: the first node of a queue would keep all
     * that follow it. A string leads to nothing more.
     */
    private boolean canComeToHoldObjects(StaticObject object) {
        JavaType component = object.type().component();
        if (component != null) {
            return object.length() > 0 && component != world.string();
        }
        return fieldsOf(object).stream()
                .anyMatch(
                        field -> field.storage() == 'L' && !usage.isImmutable(field) && field.type() != world.string());
    }

    private List<Field> fieldsOf(StaticObject object) {
        return object.type().isArray()
                ? List.of()
                : world.layout(object.type().info()).instanceFields();
    }

    /** Some of this initializer's objects. */
    private final class Reached {
        final Set<StaticObject> all = new HashSet<>();
        final List<StaticObject> inOrder = new ArrayList<>();

        void add(@Nullable Object reference) {
            if (reference instanceof StaticObject object && object.image() == image && all.add(object)) {
                inOrder.add(object);
            }
        }
    }
}
