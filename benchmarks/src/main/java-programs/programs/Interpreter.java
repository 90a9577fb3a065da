package programs;

/** Virtual and interface calls with many targets: walks the syntax tree of a program that counts Collatz steps. */
final class Interpreter {
    private interface Expression {
        long evaluate(long[] variables);
    }

    private abstract static class Statement {
        abstract void execute(long[] variables);
    }

    private static final int START = 0;
    private static final int VALUE = 1;
    private static final int STEPS = 2;

    long run() {
        Statement step = choose(
                remainder(variable(VALUE), constant(2)),
                assign(VALUE, sum(product(variable(VALUE), constant(3)), constant(1))),
                assign(VALUE, quotient(variable(VALUE), constant(2))));
        Statement collatz = repeat(less(constant(1), variable(VALUE)), step, increment(STEPS));
        Statement program = repeat(
                less(variable(START), constant(25_000)), increment(START), assign(VALUE, variable(START)), collatz);
        long[] variables = new long[3];
        program.execute(variables);
        return variables[STEPS];
    }

    private static Expression constant(long value) {
        return variables -> value;
    }

    private static Expression variable(int index) {
        return variables -> variables[index];
    }

    private static Expression sum(Expression a, Expression b) {
        return variables -> a.evaluate(variables) + b.evaluate(variables);
    }

    private static Expression product(Expression a, Expression b) {
        return variables -> a.evaluate(variables) * b.evaluate(variables);
    }

    private static Expression quotient(Expression a, Expression b) {
        return variables -> a.evaluate(variables) / b.evaluate(variables);
    }

    private static Expression remainder(Expression a, Expression b) {
        return variables -> a.evaluate(variables) % b.evaluate(variables);
    }

    private static Expression less(Expression a, Expression b) {
        return variables -> a.evaluate(variables) < b.evaluate(variables) ? 1 : 0;
    }

    private static Statement increment(int index) {
        return assign(index, sum(variable(index), constant(1)));
    }

    private static Statement assign(int index, Expression value) {
        return new Statement() {
            @Override
            void execute(long[] variables) {
                variables[index] = value.evaluate(variables);
            }
        };
    }

    private static Statement choose(Expression condition, Statement then, Statement otherwise) {
        return new Statement() {
            @Override
            void execute(long[] variables) {
                (condition.evaluate(variables) != 0 ? then : otherwise).execute(variables);
            }
        };
    }

    private static Statement repeat(Expression condition, Statement... body) {
        return new Statement() {
            @Override
            void execute(long[] variables) {
                while (condition.evaluate(variables) != 0) {
                    for (Statement statement : body) {
                        statement.execute(variables);
                    }
                }
            }
        };
    }
}
