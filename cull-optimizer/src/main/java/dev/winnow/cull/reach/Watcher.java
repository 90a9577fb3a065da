package dev.winnow.cull.reach;

/** Work that waits on a {@link Value}. */
interface Watcher {
    void changed(Value source, Values values);
}
