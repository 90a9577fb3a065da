package dev.winnow.translate.ir;

/** The cases of a switch: {@code keys[i]} leads to {@code targets[i]}, and any other key to {@code otherwise}. */
public record SwitchTable(int[] keys, int[] targets, int otherwise) {

    public int target(int key) {
        for (int i = 0; i < keys.length; i++) {
            if (keys[i] == key) {
                return targets[i];
            }
        }
        return otherwise;
    }
}
