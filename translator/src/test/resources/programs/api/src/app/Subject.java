package app;

/** The constructors and methods of one class of the library, by number. The test generates the subclasses. */
abstract class Subject {
    private static final int CALLS_PER_EPISODE = 10;

    /** The members' signatures; the constructors come first. */
    abstract String[] members();

    abstract int constructors();

    abstract Object call(int member, Object receiver) throws Throwable;

    /** An episode makes an object, then calls random methods on it. Every line shows what a call was given and gave. */
    final void exercise(String name, int episodesPerMember) {
        String[] members = members();
        for (int episode = 0; episode < episodesPerMember * members.length; episode++) {
            Values.seed(episode + name.hashCode());
            StringBuilder lines = new StringBuilder("episode of " + name);
            Object receiver = constructors() == 0 ? null : log(members, Values.below(constructors()), null, lines);
            for (int i = 0; i < CALLS_PER_EPISODE && (receiver != null || constructors() == 0); i++) {
                log(members, constructors() + Values.below(members.length - constructors()), receiver, lines);
            }
            System.out.println(lines.toString());
        }
    }

    private Object log(String[] members, int member, Object receiver, StringBuilder lines) {
        Values.startCall();
        Object result = null;
        String outcome;
        try {
            result = call(member, receiver);
            outcome = Values.show(result) + Values.changedArguments() + (receiver == null ? "" : " in " + Values.show(receiver));
        } catch (Throwable thrown) {
            outcome = "throws " + thrown.getClass().getName();
        }
        lines.append('\n').append(members[member]).append(" with ").append(Values.noted.toString());
        lines.append(": ").append(outcome);
        return result;
    }
}
