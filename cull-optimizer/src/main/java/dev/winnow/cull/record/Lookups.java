package dev.winnow.cull.record;

import dev.winnow.cull.record.RunEvent.Kind;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodType;
import java.lang.invoke.TypeDescriptor;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Makes events of what the probes in reflection report, each once. The JDK reflects in order to link this very code, so
 * its own classes must be turned away before anything that needs linking.
 */
final class Lookups extends ClassValue<Set<Object>> {
    private static final int MAX_WORD_LENGTH = 1_000;

    private final Recorder recorder;
    private final Set<String> classFilesRead = ConcurrentHashMap.newKeySet();

    Lookups(Recorder recorder) {
        this.recorder = recorder;
    }

    /** What was found of a class is held by that class, which can so be unloaded. */
    @Override
    protected Set<Object> computeValue(Class<?> type) {
        return ConcurrentHashMap.newKeySet();
    }

    Consumer<@Nullable Object> ofResults() {
        return this::gave;
    }

    Consumer<@Nullable Object[]> ofArguments() {
        return this::wasAsked;
    }

    private void gave(@Nullable Object result) {
        if (result instanceof Object[] list) {
            for (Object item : list) {
                gave(item);
            }
        } else if (result instanceof RecordComponent component) {
            gave(component.getAccessor());
        } else if (result instanceof String resource) {
            read(resource);
        } else if (result instanceof Class<?> type) {
            if (type.isArray()) {
                gave(type.getComponentType());
            } else if (isNew(type, type)) {
                found(type, type, "", "");
            }
        } else if (result instanceof Member member && isNew(member.getDeclaringClass(), member)) {
            Class<?> owner = member.getDeclaringClass();
            if (member instanceof Constructor<?> constructor) {
                found(owner, member, "<init>", Type.getConstructorDescriptor(constructor));
            } else if (member instanceof Method method) {
                found(owner, member, member.getName(), Type.getMethodDescriptor(method));
            } else {
                found(owner, member, member.getName(), Type.getDescriptor(((Field) member).getType()));
            }
        }
    }

    private void wasAsked(@Nullable Object[] arguments) {
        Object first = arguments[0];
        Object last = arguments[arguments.length - 1];
        if (first instanceof byte[] hiddenClass && !(last instanceof MethodType)) {
            // No transformer sees a hidden class. A lambda's refers only to what its creator does.
            if (!new String(hiddenClass, StandardCharsets.ISO_8859_1).contains("$$Lambda")) {
                recorder.probe(null, hiddenClass);
            }
        } else if (last instanceof File library) {
            if (first instanceof Class<?> caller && recorder.records(caller.getClassLoader()) && library.isFile()) {
                readWords(library);
            }
        } else if (arguments.length == 1) {
            gave(first);
        } else if (first != null && last instanceof TypeDescriptor type) {
            Class<?> owner = first instanceof Class<?> named ? named : first.getClass();
            if (recorder.records(owner.getClassLoader())) {
                String name = arguments.length == 2 ? "<init>" : String.valueOf(arguments[1]);
                String key = name.concat(type.descriptorString());
                if (isNew(owner, key)) {
                    found(owner, key, name, type.descriptorString());
                }
            }
        }
    }

    private boolean isNew(Class<?> owner, Object key) {
        return recorder.records(owner.getClassLoader()) && !get(owner).contains(key);
    }

    private void found(Class<?> owner, Object key, String name, String descriptor) {
        recorder.write(new RunEvent(Kind.FOUND, Type.getInternalName(owner), name, descriptor));
        get(owner).add(key);
    }

    /** The identifiers that end a C string, or a class's name in a descriptor. */
    private void readWords(File library) {
        Set<String> words = new LinkedHashSet<>();
        StringBuilder word = new StringBuilder();
        try (InputStream in = new BufferedInputStream(new FileInputStream(library))) {
            for (int next = in.read(); next >= 0; next = in.read()) {
                if (next < 0x80 && (Character.isLetterOrDigit(next) || next == '_' || next == '$')) {
                    word.append((char) next);
                    continue;
                }
                if ((next == 0 || next == ';') && !word.isEmpty()) {
                    words.add(word.substring(Math.max(0, word.length() - MAX_WORD_LENGTH)));
                }
                word.setLength(0);
            }
        } catch (IOException e) {
            // The JVM is about to fail on it too, and says why.
            return;
        }
        recorder.write(words.stream()
                .map(each -> new RunEvent(Kind.WORD, "", each, ""))
                .toArray(RunEvent[]::new));
    }

    private void read(String resource) {
        if (resource.endsWith(".class") && classFilesRead.add(resource)) {
            String name = resource.substring(resource.startsWith("/") ? 1 : 0, resource.lastIndexOf('.'));
            recorder.write(new RunEvent(Kind.READ, name));
        }
    }
}
