// Each scenario prints the same on HotSpot as in an executable.
package app;

public class Main {
    public static void main(String[] arguments) throws Exception {
        switch (arguments[0]) {
            case "finalizers" -> Lifetimes.finalizers();
            case "polled-reference" -> Lifetimes.polledReference();
            case "weak-references" -> Lifetimes.weakReferences();
            case "many-references" -> References.run(Integer.parseInt(arguments[1]));
            case "dropped-static" -> Lifetimes.droppedStatic();
            case "out-of-memory" -> Lifetimes.outOfMemory();
            case "queues" -> Lifetimes.queues();
            case "one-buffer" -> Room.oneBufferAtATime();
            case "sparse-survivors" -> Room.bufferAfterSparseSurvivors();
            case "sleepers" -> Room.sleepersThatUsedEverySize();
            case "registers" -> Registers.run();
            case "spinner" -> Spinner.run();
            case "leak" -> Room.leak();
            case "memory-returns" -> Lifetimes.growAndShrink();
            case "old-objects" -> Mutation.run(Integer.parseInt(arguments[1]));
            case "racing-initializers" -> Threads.racingInitializers();
            case "waiting" -> Threads.waiting();
            case "thread-ends" -> Threads.ends();
            case "thread-locals" -> Threads.locals();
            case "crowd" -> Crowd.run(Integer.parseInt(arguments[1]));
            case "recursion" -> Extremes.recursion();
            case "long-chain" -> Extremes.longChain(Integer.parseInt(arguments[1]));
            case "many-threads" -> Extremes.manyThreads(Integer.parseInt(arguments[1]));
            case "classes" -> Reflection.classes();
            case "copies" -> Reflection.copies();
            case "throwables" -> Traces.throwables();
            case "trace" -> Traces.trace();
            default -> throw new IllegalArgumentException(arguments[0]);
        }
    }

    static Thread start(Task task) {
        Thread thread = new Thread(() -> {
            try {
                task.run();
            } catch (Exception e) {
                System.out.println("unexpected " + e);
            }
        });
        thread.start();
        return thread;
    }

    /** Prints the class of what the task throws. */
    static void attempt(String what, Task task) {
        try {
            task.run();
            System.out.println(what + ": fine");
        } catch (Throwable thrown) {
            System.out.println(what + ": " + thrown.getClass().getName());
        }
    }

    interface Task {
        void run() throws Exception;
    }
}
