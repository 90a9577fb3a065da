package dev.winnow.translate.ir;

import dev.winnow.translate.world.JavaType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The handlers that cover some blocks, in the order in which they are tried.
 *
 * @param number counts from one; zero stands for code that no handler covers
 */
public record Region(int number, List<Catch> catches) {

    /** A null type catches everything. */
    public record Catch(@Nullable JavaType type, Block handler) {}
}
