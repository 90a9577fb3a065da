package dev.winnow.flame;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads what {@link FlameFormat#COLLAPSED} writes, or several such files joined. */
public final class CollapsedStacks {
    private static final String NEITHER = "neither a JFR recording nor collapsed stacks: ";
    private static final Pattern WEIGHT = Pattern.compile("-?\\d+");

    private CollapsedStacks() {}

    /**
     * Gives every stack, the innermost frame first. Frames have neither descriptors nor lines. A name that is no
     * method's, such as an allocated class's, is split like one, into a class that does not exist.
     */
    public static void forEach(Path file, Consumer<List<Recording.Frame>> action) throws IOException {
        Map<String, Recording.Frame> frames = new HashMap<>();
        try (BufferedReader reader = Files.newBufferedReader(file)) {
            long number = 0;
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                number++;
                String text = line.replace("\uFEFF", "").strip();
                if (text.isEmpty()) {
                    continue;
                }
                int space = text.lastIndexOf(' ');
                if (space < 0 || !WEIGHT.matcher(text.substring(space + 1)).matches()) {
                    throw new Recording.MalformedException(
                            file, NEITHER + "line " + number + " does not end in a weight", null);
                }
                String[] names = text.substring(0, space).strip().split(";");
                List<Recording.Frame> stack = new ArrayList<>(names.length);
                for (int i = names.length - 1; i >= 0; i--) {
                    stack.add(frames.computeIfAbsent(names[i], CollapsedStacks::frame));
                }
                action.accept(stack);
            }
        } catch (CharacterCodingException e) {
            throw new Recording.MalformedException(file, NEITHER + "it is not UTF-8 text", e);
        }
        if (frames.isEmpty()) {
            throw new Recording.MalformedException(file, "it holds no stacks", null);
        }
    }

    private static Recording.Frame frame(String name) {
        int dot = name.lastIndexOf('.');
        return new Recording.Frame(
                name.substring(0, Math.max(dot, 0)).replace('.', '/'), name.substring(dot + 1), "", 0);
    }
}
