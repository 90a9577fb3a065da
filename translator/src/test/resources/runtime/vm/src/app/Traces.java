package app;

class Traces {
    static class Quiet extends RuntimeException {
        @Override
        public Throwable fillInStackTrace() {
            return this;
        }

        @Override
        public String getMessage() {
            return "quiet";
        }
    }

    static void throwables() {
        Throwable outer = new Quiet(), inner = new Quiet();
        outer.initCause(inner);
        inner.initCause(outer);
        outer.addSuppressed(new Quiet());
        outer.printStackTrace(System.out);
        Main.attempt("second cause", () -> outer.initCause(null));
        Main.attempt("own cause", () -> new Exception("given", null).initCause(outer));
        System.out.println(new Exception(outer) + " " + new Error() + " " + outer.getStackTrace().length);
    }

    static int descend(int depth) {
        if (depth == 0) {
            throw new IllegalStateException("bottom");
        }
        return descend(depth - 1) + 1;
    }

    static void trace() {
        try {
            descend(5);
        } catch (IllegalStateException e) {
            throw new RuntimeException("wrapped", e);
        }
    }
}
