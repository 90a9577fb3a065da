package dev.winnow.translate.ir;

import java.util.List;

/** What a null check guards, for the message of its exception. Few checks remain, so the words are made late. */
public interface NullUse {
    /**
     * The message, in pieces that many messages share.
     *
     * @param action one of {@code Contract.NULL_*}
     * @param member the field, method or type of element that was to be used; empty if there is none
     * @param source what gave null; empty if that is not known
     */
    record Words(int action, List<String> member, List<String> source) {}

    Words words();
}
