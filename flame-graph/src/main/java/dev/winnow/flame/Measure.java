package dev.winnow.flame;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the width of a frame stands for. */
public enum Measure {
    /** {@code jdk.NativeMethodSample} is left out: the JVM takes it of threads that wait in a system call, too. */
    CPU("CPU samples", "sample"),
    ALLOC("allocations", "byte"),
    LOCK("lock waits", "nanosecond");

    /** An event type, with the fields that hold its weight (one if null) and the class to show above its stack. */
    record EventType(
            String name,
            @Nullable String weightField,
            @Nullable String classField) {}

    private final String description;
    private final String unit;

    Measure(String description, String unit) {
        this.description = description;
        this.unit = unit;
    }

    public String description() {
        return description;
    }

    public String unit() {
        return unit;
    }

    /**
     * The samplers that can take this measure, the preferred one first. Each estimates the whole, so to add two up
     * would count everything twice.
     */
    List<List<EventType>> samplers() {
        return switch (this) {
            case CPU ->
                List.of(
                        List.of(new EventType("jdk.ExecutionSample", null, null)),
                        List.of(new EventType("jdk.CPUTimeSample", null, null)));
            case ALLOC ->
                List.of(
                        List.of(new EventType("jdk.ObjectAllocationSample", "weight", "objectClass")),
                        List.of(
                                new EventType("jdk.ObjectAllocationInNewTLAB", "tlabSize", "objectClass"),
                                new EventType("jdk.ObjectAllocationOutsideTLAB", "allocationSize", "objectClass")));
            case LOCK ->
                List.of(List.of(
                        new EventType("jdk.JavaMonitorEnter", "duration", "monitorClass"),
                        new EventType("jdk.ThreadPark", "duration", "parkedClass")));
        };
    }
}
