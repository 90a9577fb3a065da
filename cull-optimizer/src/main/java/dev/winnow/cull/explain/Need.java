package dev.winnow.cull.explain;

/** Who needs a missing class or member. The later in this order, the likelier it is that the program is broken. */
public enum Need {
    /** Only code for which {@code -dontwarn} says that it does not matter. */
    SILENCED,
    /** Only dependencies, which often refer to optional ones of their own. */
    DEPENDENCY,
    OWN
}
