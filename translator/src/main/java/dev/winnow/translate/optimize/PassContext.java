package dev.winnow.translate.optimize;

import dev.winnow.translate.bytecode.Bodies;
import dev.winnow.translate.world.World;

/**
 * What a pass may know beyond its own method.
 *
 * @param castChecks whether a failing cast or array store has to throw
 * @param debug whether every call has to keep its frame
 */
public record PassContext(World world, Bodies bodies, boolean castChecks, boolean debug) {}
